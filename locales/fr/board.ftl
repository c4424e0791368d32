### Model-written.

player-computer = Ordinateur ({ $level })
player-anyone = n'importe qui
board-title = **Partie #{ $game }** · ⚪ { $white } · ⚫ { $black }
board-hands = En main : Blanc { $white }, Noir { $black }.
board-moved = -# La partie #{ $game } a un message plus récent. `/morris board` l'affiche.
board-moved-to = -# La partie #{ $game } continue ici : { $link }
board-snapshot = **{ $side } a le trait :** { $player }
    -# Un instantané : il ne suit pas la partie.
alt-pieces = Blanc : { $white }. Noir : { $black }.
alt-none = aucun pion
alt-turn = { $side } a le trait.
turn = **{ $side } a le trait :** { $player }, { $task }
turn-computer = **{ $side } a le trait :** { $player } réfléchit…
task-place = touche un point libre pour poser un pion ({ $hand } en main). Trois pions alignés font un moulin.
task-slide = touche un de tes pions, puis un point libre voisin.
task-fly = touche un de tes pions, puis n'importe quel point libre.
task-target = où va le pion en { $from } ? ↩ pour annuler.
task-source = quel pion va en { $to } : { $sources } ?
task-take = { $to } ferme un moulin ! Touche un point rouge pour choisir le pion à prendre.
note-protected = Les pions d'un moulin ({ $points }) sont protégés tant qu'il en reste hors des moulins.
note-all-in-mills = Tous les pions adverses sont dans des moulins : n'importe lequel peut être pris.
note-flying = { $side } n'a plus que trois pions et peut sauter sur n'importe quel point libre.
note-count = Coups sans prise : { $count } sur { $most }. À { $most }, la partie est nulle.
end-two-pieces = 🏆 **{ $side } gagne :** { $winner }. { $loser } n'a plus que deux pions.
end-blocked = 🏆 **{ $side } gagne :** { $winner }. { $loser } ne peut plus bouger aucun pion.
end-resignation = 🏆 **{ $side } gagne :** { $winner }. { $loser } a abandonné.
end-fifty-moves = 🤝 **Partie nulle :** 50 coups sans prise.
end-agreement = 🤝 **Partie nulle** d'un commun accord.
end-voided = **Invalidée** par un admin : cette partie n'a pas de résultat et ne compte pas.
end-abandoned = 🏆 **{ $side } gagne :** { $winner }. { $loser } n'a pas joué depuis trop longtemps.
end-aborted = **Annulée,** sans résultat : le temps s'est écoulé avant que les deux camps aient joué.
