"""Ways to say the book's names in words that the speech model has.

Plain compounds (`longsword`) and plurals need none, since the recogniser takes those apart itself.
"""

_SAUR_STEMS = {
    "allo": ("aloe", "al oh"),
    "ankylo": ("ankle oh", "an kilo", "and kyle oh"),
    "brachio": ("bracket oh", "break e oh", "brock e oh"),
    "campto": ("camp toe", "camped oh"),
    "cerato": ("sir at oh", "sarah toe"),
    "edapho": ("ed a foe", "a daffy", "eat a foe"),
    "elasmo": ("ill as mo", "a lass mo"),
    "pachycephalo": ("pack is f a low", "pack e self a low"),
    "pelyco": ("pelican", "pell e co"),
    "para": ("para", "pair a"),
    "stego": ("steak oh", "stag oh"),
    "tyranno": ("tear ran oh", "tyrant oh"),
}
_SAUR_ENDINGS = {"saur": ("sore",), "saurs": ("sores",), "saurus": ("sore us", "soros"), "sauruses": ("sore us is",)}

_OTHERS = {
    "alacion": "a lace eon, elation",
    "annihilator": "annihilate her, annihilate or",
    "barding": "bar ding, boarding",
    "big'un": "big gun, begun",
    "brachy": "bracket, brack e",
    "bronto": "pronto, bron toe",
    "chomper": "chomp her, chopper",
    "chucker": "chuck her",
    "coglayer": "cog layer",
    "compies": "comp ease, comp peas",
    "compsognathus": "comp saga nay thus, comps dog nay this, comp so nay thus",
    "compy": "comp e, comfy",
    "cretasus": "cretaceous, crete a sauce, credit sis",
    "crits": "grits",
    "cryon": "cry on, crayon",
    "customisations": "customization",
    "customizations": "customization",
    "deinonychus": "die non i kiss, dine on a cuss, dino nick us",
    "deinosuchus": "dino sue cuss, dino such us, dino sue kiss",
    "dimetrodon": "die metro don, dime metro dawn, dimitri don",
    "dinopathy": "dine apathy, dino path e",
    "dinozonian": "dino zone ian",
    "disintegrator": "disintegrate her, disintegrate or",
    "frag": "frog, flag, brag",
    "grav": "grab, grave, graph",
    "holo": "hollow",
    "holosphere": "hollow sphere",
    "howzer": "houser, how sir, hauser",
    "iguanodontid": "iguana daunted",
    "megacroc": "mega crock",
    "megadillo": "mega dill oh",
    "microfilament": "micro filament",
    "monofilament": "mono filament",
    "offworlder": "off world her, off world or",
    "ornitholestes": "or knit though less tease, or nitro less teas, or neither less tease",
    "oviraptor": "over raptor, oh v raptor",
    "sailbacks": "sail backs",
    "pachy": "pack e, patchy",
    "parasaurolophus": "para sore all of us, para sore olive us, pair a sore oh loaf us",
    "protoceratops": "proto sarah tops, pro toe sarah tops",
    "protosuchus": "proto sue cuss, proto such us, proto sue kiss",
    "pteradactylus": "pterodactyl is",
    "pterodactylus": "pterodactyl us",
    "pteranadon": "terra nut on",
    "pteranodon": "terra no don, tear ran a don, tehran oh don",
    "quadruped": "quad rue ped, quad drew bed",
    "somnix": "some nicks, psalm nix",
    "spibot": "spy bought",
    "stegoceras": "stag oh sarah's, steak ah sir us, stag awesome us",
    "subdual": "sub dual, sub duel, subdue all",
    "swarmies": "swarm ease",
    "trank": "drank, rank, tank, frank",
    "tranq": "trunk",
    "trex": "treks",
    "twofister": "two fister",
    "vibro": "vibe row",
    "vibroblade": "vibe row blade",
    "vibrofield": "vibe row field",
    "worlder": "world her",
}

SOUND_ALIKES = {
    stem + ending: tuple(f"{start} {end}" for start in starts for end in ends)
    for stem, starts in _SAUR_STEMS.items()
    for ending, ends in _SAUR_ENDINGS.items()
} | {word: tuple(forms.split(", ")) for word, forms in _OTHERS.items()}
