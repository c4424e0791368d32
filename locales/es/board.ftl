### Model-written.

player-computer = Computadora ({ $level })
player-anyone = cualquiera
board-title = **Partida #{ $game }** · ⚪ { $white } · ⚫ { $black }
board-rated = Puntuada
board-hands = En mano: Blancas { $white }, Negras { $black }.
board-moved = -# La partida #{ $game } tiene un mensaje más reciente. `/morris board` lo muestra.
board-moved-to = -# La partida #{ $game } sigue aquí: { $link }
board-snapshot = **Juegan { $side }:** { $player }
    -# Es una imagen fija: no se actualiza con la partida.

alt-pieces = Blancas: { $white }. Negras: { $black }.
alt-none = ninguna
alt-turn = Juegan { $side }.
alt-takeable = Hay un molino cerrado, que puede capturar { $points }.

turn = **Juegan { $side }:** { $player }, { $task }
turn-computer = **Juegan { $side }:** { $player } está pensando…
task-place = toca un punto vacío para colocar una ficha ({ $hand } en mano).
task-slide = toca el punto de destino, o primero la ficha.
task-fly = toca cualquier punto vacío y la ficha que volará allí, en el orden que quieras.
task-brief-place = coloca una ficha.
task-brief-move = mueve una ficha.
task-pick = toca una jugada: indica tu ficha y luego su destino.
task-target = ¿adónde va la ficha de { $from }? ↩ cancela la elección.
task-source = ¿qué ficha va a { $to }: { $sources }? ↩ cancela la elección.
task-take = ¡{ $to } cierra un molino! Captura una de las fichas enmarcadas en rojo: toca su botón rojo.
note-protected = Las fichas en molino ({ $points }) están protegidas mientras haya otras fuera de molinos.
note-all-in-mills = Todas las fichas del rival están en molinos, así que se puede capturar cualquiera.
note-flying = Las { $side } se quedaron con tres fichas y ahora vuelan a cualquier punto vacío.
note-count = { $variant ->
    [lasker] { $count } de { $most } jugadas sin capturar ni colocar. Al llegar a { $most }, son tablas.
   *[standard] { $count } de { $most } jugadas sin captura. Al llegar a { $most }, son tablas.
}

end-two-pieces = 🏆 **Ganan { $side }:** { $winner }. Las { $loser } se quedaron con solo dos fichas.
end-blocked = 🏆 **Ganan { $side }:** { $winner }. Las { $loser } están bloqueadas y no pueden mover.
end-resignation = 🏆 **Ganan { $side }:** { $winner }. Las { $loser } se rindieron.
end-fifty-moves = 🤝 **Tablas:** 50 jugadas sin captura.
end-agreement = 🤝 **Tablas** de mutuo acuerdo.
end-voided = **Anulada** por un admin: esta partida no tiene resultado y no cuenta para nada.
end-abandoned = 🏆 **Ganan { $side }:** { $winner }. Las { $loser } pasaron demasiado tiempo sin jugar.
end-aborted = **Cancelada,** sin resultado: la partida terminó antes de que jugaran ambos bandos.
task-place-first = toca un punto vacío para colocar tu primera ficha. Tres en línea forman un molino.
