"""The vocabulary that games are composed of. A mechanic that only one game has lives with that game."""

from kabaler.words import Text

MECHANICS = {
    "foundations": Text("Building on foundations", "Bygging på grunnbunker"),
    "chance-base": Text("A starter card sets the base", "Et utleggerkort bestemmer startverdien"),
    "packing": Text("Building on the tableau", "Bygging på bordet"),
    "runs": Text("Runs move together", "Serier flyttes samlet"),
    "spaces": Text("Filling spaces", "Tomme plasser fylles"),
    "hand": Text("Cards held or parked", "Kort på hånden eller på vent"),
    "hidden-cards": Text("Face-down cards to turn", "Skjulte kort som vendes"),
    "stock": Text("Stock and waste", "Stokk og avkastbunke"),
    "dealing-on": Text("Dealing onto the tableau", "Nye kort legges på bordet"),
    "play-in-deal": Text("Play during the deal", "Spill under utleggingen"),
    "redeal": Text("Gathering and dealing again", "Kortene samles og legges om"),
    "refill": Text("Places that refill", "Plasser som fylles på"),
    "transfer": Text("Cards that leave a foundation", "Kort som forlater en grunnbunke"),
    "pairing": Text("Pairing", "Paring"),
    "covering": Text("Covering", "Dekking"),
    "discarding": Text("Discarding", "Kasting"),
    "closing-up": Text("Closing up", "Sammenskyving"),
    "gaps": Text("Gaps that take one certain card", "Hull for ett bestemt kort"),
    "choice": Text("A choice before play", "Et valg før spillet"),
    "compulsion": Text("Compulsory moves", "Tvungne trekk"),
    "turns": Text("Taking turns", "Spill etter tur"),
    "race": Text("Racing", "Kappløp"),
    "loading": Text("Loading the opponent", "Kort legges hos motspilleren"),
    "stakes": Text("Stakes and a bank", "Innsats og bank"),
    "calculation": Text("Finding a card by calculation", "Et kort finnes ved regning"),
    "handling": Text("Sleight of hand and eye", "Håndlag og øyemål"),
}
