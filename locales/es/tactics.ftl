### Model-written.

idea = { $name ->
    [open-mill] Un molino abierto
    [double-threat] Doble amenaza
    [unstoppable-mill] Molino imparable
    [running-mill] Molino doble
    [blockade] Encierro
    [sacrifice] Sacrificio
    [right-capture] La captura correcta
    [only-defence] La única defensa
   *[flying] Volar
}

fault-allows = { $name ->
    [open-mill] deja **un molino abierto**.
    [double-threat] permite **una doble amenaza**.
    [unstoppable-mill] permite **un molino imparable**.
    [running-mill] permite **un molino doble**.
    [blockade] permite **un encierro**.
    [sacrifice] permite **un sacrificio**.
    [right-capture] captura **la ficha equivocada**.
   *[flying] permite **un ataque en vuelo**.
}
fault-leads-to = { $name ->
    [open-mill] lleva a **un molino abierto**.
    [double-threat] lleva a **una doble amenaza**.
    [unstoppable-mill] lleva a **un molino imparable**.
    [running-mill] lleva a **un molino doble**.
    [blockade] lleva a **un encierro**.
    [sacrifice] lleva a **un sacrificio**.
    [right-capture] captura **la ficha equivocada**.
   *[flying] lleva a **un ataque en vuelo**.
}
fault-misses = { $name ->
    [open-mill] deja pasar **un molino abierto**.
    [double-threat] deja pasar **una doble amenaza**.
    [unstoppable-mill] deja pasar **un molino imparable**.
    [running-mill] deja pasar **un molino doble**.
    [blockade] deja pasar **un encierro**.
    [sacrifice] deja pasar **un sacrificio**.
    [right-capture] captura **la ficha equivocada**.
   *[flying] deja pasar **un ataque en vuelo**.
}

pattern-mill = Las { $side } cierran un molino en { $point }.
pattern-capture = La ficha que hay que capturar es la de { $point }.
pattern-capture-stops = Capturar en { $first } impide el molino de las { $loser } en { $second }.
pattern-double-threat = Con { $mv }, las { $side } amenazan molinos en { $first } y en { $second }, y solo se puede bloquear uno.
pattern-unstoppable = Con { $mv }, las { $side } amenazan un molino en { $point }, y ninguna ficha de las { $loser } llega a tiempo.
pattern-zugzwang = Tras { $mv }, las { $loser } tienen que mover, y toda jugada cede algo. Si dejan { $point }, se cierra ahí un molino.
pattern-running-mill = Las { $side } consiguen una ficha que va y viene entre { $first } y { $second }, y cierra un molino en cada jugada.
pattern-sacrifice = Las { $side } se dejan capturar la ficha de { $first } y obtienen más a cambio, rematando en { $second }.
pattern-gives-up = Las { $side } se dejan capturar la ficha de { $point }.
pattern-blocked = Las { $side } encierran todas las fichas de las { $loser }, hasta que ninguna puede moverse.
pattern-shut-in = Las { $side } encierran las fichas de las { $loser }, hasta que solo queda una jugada.

tactic-line = La continuación es **{ $moves }**.
tactic-wins-game = Tras **{ $moves }**, las { $side } han ganado la partida.
tactic-wins-pieces = Tras **{ $moves }**, las { $side } han ganado { $count ->
    [one] una ficha
   *[other] { $count } fichas
}.
alt-marks = Puntos marcados con rombos: { $points }.
