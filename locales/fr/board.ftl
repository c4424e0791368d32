### Model-written.

player-computer = Ordinateur ({ $level })
player-anyone = n'importe qui
board-title = **Partie #{ $game }** · ⚪ { $white } · ⚫ { $black }
board-rated = Classée
board-hands = En main : Blancs { $white }, Noirs { $black }.
board-moved = -# La partie #{ $game } a un message plus récent. `/morris board` l'affiche.
board-moved-to = -# La partie #{ $game } continue ici : { $link }
board-snapshot = **Trait aux { $side } :** { $player }
    -# Un instantané : il ne suit pas la partie.
alt-pieces = Blanc : { $white }. Noir : { $black }.
alt-none = aucun pion
alt-turn = Trait aux { $side }.
alt-takeable = Un moulin est fermé, et peut prendre { $points }.
turn = **Trait aux { $side } :** { $player }, { $task }
turn-computer = **Trait aux { $side } :** { $player } réfléchit…
task-place = touche un point libre pour poser un pion ({ $hand } en main).
task-slide = touche le point d'arrivée, ou d'abord le pion.
task-fly = touche n'importe quel point libre et le pion qui doit y sauter, dans l'ordre que tu veux.
task-brief-place = pose un pion.
task-brief-move = déplace un pion.
task-pick = touche un coup : il indique ton pion, puis sa destination.
task-target = où va le pion en { $from } ? ↩ pour annuler.
task-source = quel pion va en { $to } : { $sources } ? ↩ pour annuler.
task-take = { $to } ferme un moulin ! Prends un des pions encadrés de rouge : touche son bouton rouge.
note-protected = Les pions d'un moulin ({ $points }) sont protégés tant qu'il en reste hors des moulins.
note-all-in-mills = Tous les pions adverses sont dans des moulins : n'importe lequel peut être pris.
note-flying = Les { $side } n'ont plus que trois pions et peuvent sauter sur n'importe quel point libre.
note-count = { $variant ->
    [lasker] Coups sans prise ni pose : { $count } sur { $most }. À { $most }, la partie est nulle.
   *[standard] Coups sans prise : { $count } sur { $most }. À { $most }, la partie est nulle.
}
end-two-pieces = 🏆 **{ $side } gagne :** { $winner }. Les { $loser } n'ont plus que deux pions.
end-blocked = 🏆 **{ $side } gagne :** { $winner }. Les { $loser } ne peuvent plus bouger aucun pion.
end-resignation = 🏆 **{ $side } gagne :** { $winner }. Les { $loser } ont abandonné.
end-fifty-moves = 🤝 **Partie nulle :** 50 coups sans prise.
end-agreement = 🤝 **Partie nulle** d'un commun accord.
end-voided = **Invalidée** par un admin : cette partie n'a pas de résultat et ne compte pas.
end-abandoned = 🏆 **{ $side } gagne :** { $winner }. Les { $loser } n'ont pas joué depuis trop longtemps.
end-aborted = **Annulée,** sans résultat : la partie a pris fin avant que les deux camps aient joué.
task-place-first = touche un point libre pour poser ton premier pion. Trois pions alignés font un moulin.
