### Model-written.

option-clock = Minutes+incrément, comme 5+3, ou jours par coup, comme 3d (par défaut : sans pendule)
option-rated = Si la partie compte pour le classement de ce serveur (par défaut : non)
refused-clock = Ce n'est pas une cadence. Écris 5+3 pour 5 minutes (1 à 180) et 3 secondes de plus par coup (0 à 180), ou 3d pour 3 jours par coup (1 à 14).
clock-minutes = { $minutes } min par camp, plus { $increment } s par coup
clock-days = { $days ->
    [one] { $days } jour par coup
   *[other] { $days } jours par coup
    }
challenge-clock = ⏱️ Cadence : { $clock }.
clock-first-move = ⏱️ { $clock } · Si { $side } ne joue pas son premier coup, la partie est annulée { $when }.
clock-running = ⏱️ { $clock } · Le temps de { $side } expire { $when }.
clock-both = ⏱️ { $clock } · Le temps de { $side } expire { $when } · { $other } a encore { $left }.
end-time = 🏆 **{ $side } gagne :** { $winner }. { $loser } a perdu au temps.
notice-reminder = Partie #{ $game } : { $player }, à toi de jouer contre { $opponent }.
notice-warning = Partie #{ $game } : { $player }, ton temps pour jouer contre { $opponent } expire { $when }.
notice-no-board = `/morris board` l'affiche.
