### Model-written.

idea = { $name ->
    [open-mill] Un moulin ouvert
    [double-threat] Double menace
    [unstoppable-mill] Moulin imparable
    [running-mill] Double moulin
    [blockade] Enfermement
    [sacrifice] Sacrifice
    [right-capture] La bonne prise
    [only-defence] La seule défense
   *[flying] Sauter
}

fault-allows = { $name ->
    [open-mill] laisse **un moulin ouvert**.
    [double-threat] permet **une double menace**.
    [unstoppable-mill] permet **un moulin imparable**.
    [running-mill] permet **un double moulin**.
    [blockade] permet **un enfermement**.
    [sacrifice] permet **un sacrifice**.
    [right-capture] prend **le mauvais pion**.
   *[flying] permet **une attaque par sauts**.
}
fault-leads-to = { $name ->
    [open-mill] mène à **un moulin ouvert**.
    [double-threat] mène à **une double menace**.
    [unstoppable-mill] mène à **un moulin imparable**.
    [running-mill] mène à **un double moulin**.
    [blockade] mène à **un enfermement**.
    [sacrifice] mène à **un sacrifice**.
    [right-capture] prend **le mauvais pion**.
   *[flying] mène à **une attaque par sauts**.
}
fault-misses = { $name ->
    [open-mill] manque **un moulin ouvert**.
    [double-threat] manque **une double menace**.
    [unstoppable-mill] manque **un moulin imparable**.
    [running-mill] manque **un double moulin**.
    [blockade] manque **un enfermement**.
    [sacrifice] manque **un sacrifice**.
    [right-capture] prend **le mauvais pion**.
   *[flying] manque **une attaque par sauts**.
}

pattern-mill = Les { $side } ferment un moulin en { $point }.
pattern-capture = Le pion à prendre est celui en { $point }.
pattern-capture-stops = Prendre en { $first } empêche le moulin des { $loser } en { $second }.
pattern-double-threat = Avec { $mv }, les { $side } menacent un moulin à la fois en { $first } et en { $second }, et un seul peut être bloqué.
pattern-unstoppable = Avec { $mv }, les { $side } menacent un moulin en { $point }, et aucun pion des { $loser } n'y arrive à temps.
pattern-zugzwang = Après { $mv }, les { $loser } doivent jouer, et chaque coup cède quelque chose. Quitter { $point } laisse un moulin s'y fermer.
pattern-running-mill = Les { $side } obtiennent un pion qui fait la navette entre { $first } et { $second }, et ferme un moulin à chaque coup.
pattern-sacrifice = Les { $side } laissent prendre le pion en { $first } et obtiennent davantage en retour, en finissant en { $second }.
pattern-gives-up = Les { $side } laissent prendre le pion en { $point }.
pattern-blocked = Les { $side } enferment tous les pions des { $loser }, jusqu'à ce qu'aucun ne puisse bouger.
pattern-shut-in = Les { $side } enferment les pions des { $loser }, jusqu'à ne leur laisser qu'un coup.

tactic-line = La suite est **{ $moves }**.
tactic-wins-game = Après **{ $moves }**, les { $side } ont gagné la partie.
tactic-wins-pieces = Après **{ $moves }**, les { $side } ont gagné { $count ->
    [one] un pion
   *[other] { $count } pions
}.
alt-marks = Points marqués d'un losange : { $points }.
