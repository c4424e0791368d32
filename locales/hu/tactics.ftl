### Model-written.

idea = { $name ->
    [open-mill] Nyitott malom
    [double-threat] Kettős fenyegetés
    [unstoppable-mill] Védhetetlen malom
    [running-mill] Csiki-csuki
    [blockade] Beszorítás
    [sacrifice] Áldozat
    [right-capture] A helyes levétel
    [only-defence] Az egyetlen védekezés
   *[flying] Ugrálás
}

fault-allows = { $name ->
    [open-mill] **nyitva hagy egy malmot**.
    [double-threat] **kettős fenyegetést** enged meg.
    [unstoppable-mill] **védhetetlen malmot** enged meg.
    [running-mill] **csiki-csukit** enged meg.
    [blockade] **beszorítást** enged meg.
    [sacrifice] **áldozatot** enged meg.
    [right-capture] **rossz korongot** vesz le.
   *[flying] **ugró támadást** enged meg.
}
fault-leads-to = { $name ->
    [open-mill] **nyitott malomhoz** vezet.
    [double-threat] **kettős fenyegetéshez** vezet.
    [unstoppable-mill] **védhetetlen malomhoz** vezet.
    [running-mill] **csiki-csukihoz** vezet.
    [blockade] **beszorításhoz** vezet.
    [sacrifice] **áldozathoz** vezet.
    [right-capture] **rossz korongot** vesz le.
   *[flying] **ugró támadáshoz** vezet.
}
fault-misses = { $name ->
    [open-mill] kihagy **egy nyitott malmot**.
    [double-threat] kihagy **egy kettős fenyegetést**.
    [unstoppable-mill] kihagy **egy védhetetlen malmot**.
    [running-mill] kihagy **egy csiki-csukit**.
    [blockade] kihagy **egy beszorítást**.
    [sacrifice] kihagy **egy áldozatot**.
    [right-capture] **rossz korongot** vesz le.
   *[flying] kihagy **egy ugró támadást**.
}

pattern-mill = { $side } malmot zár itt: { $point }.
pattern-capture = Ezt a korongot kell levenni: { $point }.
pattern-capture-stops = A levétel ({ $first }) megakadályozza { $loser } malmát itt: { $second }.
pattern-double-threat = { $mv } után { $side } két malommal fenyeget ({ $first } és { $second }), és csak az egyiket lehet elzárni.
pattern-unstoppable = { $mv } után { $side } malommal fenyeget ({ $point }), és { $loser } egyik korongja sem ér oda időben.
pattern-zugzwang = { $mv } után { $loser } lépni kényszerül, és minden lépése felad valamit. Ha { $point } megürül, ott malom zárul.
pattern-running-mill = { $side } egyik korongja { $first } és { $second } között jár, és minden lépéssel malmot zár.
pattern-sacrifice = { $side } hagyja levenni egy korongját ({ $first }), és többet kap érte, végül itt: { $second }.
pattern-gives-up = { $side } hagyja levenni egy korongját ({ $point }).
pattern-blocked = { $side } beszorítja { $loser } összes korongját, míg egyik sem tud lépni.
pattern-shut-in = { $side } beszorítja { $loser } korongjait, míg csak egy lépése marad.

tactic-line = A folytatás: **{ $moves }**.
tactic-wins-game = **{ $moves }** után { $side } megnyerte a játszmát.
tactic-wins-pieces = **{ $moves }** után { $side } { $count ->
    [one] egy korongot
   *[other] { $count } korongot
} nyert.
alt-marks = Rombusszal jelölve: { $points }.
