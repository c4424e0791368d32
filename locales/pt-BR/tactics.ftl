### Model-written.

idea = { $name ->
    [open-mill] Um moinho aberto
    [double-threat] Ameaça dupla
    [unstoppable-mill] Moinho imparável
    [running-mill] Moinho duplo
    [blockade] Cerco
    [sacrifice] Sacrifício
    [right-capture] A captura certa
    [only-defence] A única defesa
   *[flying] Voar
}

fault-allows = { $name ->
    [open-mill] deixa **um moinho aberto**.
    [double-threat] permite **uma ameaça dupla**.
    [unstoppable-mill] permite **um moinho imparável**.
    [running-mill] permite **um moinho duplo**.
    [blockade] permite **um cerco**.
    [sacrifice] permite **um sacrifício**.
    [right-capture] captura **a peça errada**.
   *[flying] permite **um ataque em voo**.
}
fault-leads-to = { $name ->
    [open-mill] leva a **um moinho aberto**.
    [double-threat] leva a **uma ameaça dupla**.
    [unstoppable-mill] leva a **um moinho imparável**.
    [running-mill] leva a **um moinho duplo**.
    [blockade] leva a **um cerco**.
    [sacrifice] leva a **um sacrifício**.
    [right-capture] captura **a peça errada**.
   *[flying] leva a **um ataque em voo**.
}
fault-misses = { $name ->
    [open-mill] deixa passar **um moinho aberto**.
    [double-threat] deixa passar **uma ameaça dupla**.
    [unstoppable-mill] deixa passar **um moinho imparável**.
    [running-mill] deixa passar **um moinho duplo**.
    [blockade] deixa passar **um cerco**.
    [sacrifice] deixa passar **um sacrifício**.
    [right-capture] captura **a peça errada**.
   *[flying] deixa passar **um ataque em voo**.
}

pattern-mill = As { $side } fecham um moinho em { $point }.
pattern-capture = A peça a capturar é a de { $point }.
pattern-capture-stops = Capturar em { $first } impede o moinho das { $loser } em { $second }.
pattern-double-threat = Com { $mv }, as { $side } ameaçam moinhos em { $first } e em { $second }, e só dá para bloquear um.
pattern-unstoppable = Com { $mv }, as { $side } ameaçam um moinho em { $point }, e nenhuma peça das { $loser } chega lá a tempo.
pattern-zugzwang = Depois de { $mv }, as { $loser } têm de jogar, e toda jogada cede algo. Sair de { $point } deixa um moinho se fechar ali.
pattern-running-mill = As { $side } conseguem uma peça que vai e vem entre { $first } e { $second }, e fecha um moinho a cada jogada.
pattern-sacrifice = As { $side } deixam capturar a peça de { $first } e ganham mais em troca, terminando em { $second }.
pattern-gives-up = As { $side } deixam capturar a peça de { $point }.
pattern-blocked = As { $side } cercam todas as peças das { $loser }, até nenhuma poder se mover.
pattern-shut-in = As { $side } cercam as peças das { $loser }, até restar só uma jogada.

tactic-line = A continuação é **{ $moves }**.
tactic-wins-game = Depois de **{ $moves }**, as { $side } vencem a partida.
tactic-wins-pieces = Depois de **{ $moves }**, as { $side } ganham { $count ->
    [one] uma peça
   *[other] { $count } peças
}.
alt-marks = Pontos marcados com losangos: { $points }.
