### Model-written.

player-computer = Computador ({ $level })
player-anyone = qualquer pessoa
board-title = **Partida #{ $game }** · ⚪ { $white } · ⚫ { $black }
board-rated = Ranqueada
board-hands = Na mão: Brancas { $white }, Pretas { $black }.
board-moved = -# A partida #{ $game } tem uma mensagem mais recente. Veja com `/morris board`.
board-moved-to = -# A partida #{ $game } continua aqui: { $link }
board-snapshot = **Vez das { $side }:** { $player }
    -# É uma imagem fixa: não acompanha a partida.

alt-pieces = Brancas: { $white }. Pretas: { $black }.
alt-none = nenhuma
alt-turn = Vez das { $side }.
alt-takeable = Um moinho foi fechado, e pode capturar { $points }.

turn = **Vez das { $side }:** { $player }, { $task }
turn-computer = **Vez das { $side }:** { $player } está pensando…
task-place = toque em um ponto vazio para colocar uma peça ({ $hand } na mão).
task-slide = toque no ponto de destino, ou primeiro na peça.
task-fly = toque em qualquer ponto vazio e na peça que vai voar para lá, em qualquer ordem.
task-brief-place = coloque uma peça.
task-brief-move = mova uma peça.
task-pick = toque em uma jogada: ela indica sua peça e depois o destino.
task-target = para onde vai a peça de { $from }? ↩ cancela a escolha.
task-source = qual peça vai para { $to }: { $sources }? ↩ cancela a escolha.
task-take = { $to } fecha um moinho! Capture uma das peças emolduradas em vermelho: toque no botão vermelho dela.
note-protected = As peças em moinho ({ $points }) ficam protegidas enquanto houver outras fora de moinhos.
note-all-in-mills = Todas as peças do oponente estão em moinhos, então qualquer uma pode ser capturada.
note-flying = As { $side } ficaram com três peças e agora voam para qualquer ponto vazio.
note-count = { $variant ->
    [lasker] { $count } de { $most } jogadas sem capturar nem colocar. Ao chegar a { $most }, é empate.
   *[standard] { $count } de { $most } jogadas sem captura. Ao chegar a { $most }, é empate.
}

end-two-pieces = 🏆 **Vitória das { $side }:** { $winner }. As { $loser } ficaram com só duas peças.
end-blocked = 🏆 **Vitória das { $side }:** { $winner }. As { $loser } estão bloqueadas e não têm jogada.
end-resignation = 🏆 **Vitória das { $side }:** { $winner }. As { $loser } desistiram.
end-fifty-moves = 🤝 **Empate:** 50 jogadas sem captura.
end-agreement = 🤝 **Empate** por acordo.
end-voided = **Anulada** por um admin: esta partida não tem resultado e não conta para nada.
end-abandoned = 🏆 **Vitória das { $side }:** { $winner }. As { $loser } ficaram tempo demais sem jogar.
end-aborted = **Cancelada,** sem resultado: a partida acabou antes de os dois lados jogarem.
task-place-first = toque em um ponto vazio para colocar sua primeira peça. Três em linha formam um moinho.
