### Model-written.

option-clock = Minutes+incrément, comme 5+3, ou jours par coup, comme 3d (par défaut : sans pendule)
option-rated = Si la partie compte pour le classement de ce serveur (par défaut : non)
refused-clock = Ce n'est pas une cadence. Écris 5+3 pour 5 minutes (1 à 180) et 3 secondes de plus par coup (0 à 180), ou 3d pour 3 jours par coup (1 à 14). 10, 5 min et 12h marchent aussi.
clock-minutes = { $minutes } min par camp, plus { $increment } s par coup
clock-days = { $days ->
    [one] { $days } jour par coup
   *[other] { $days } jours par coup
    }
clock-hours = { $hours } heures par coup
challenge-clock = ⏱️ Cadence : { $clock }.
clock-first-move = La partie est annulée { $when } si les { $side } ne jouent pas.
clock-running = Le temps des { $side } expire { $when }.
clock-both = ⏱️ { $clock } · ⚪ { $white } · ⚫ { $black }
end-time = 🏆 **{ $side } gagne :** { $winner }. Les { $loser } ont perdu au temps.
notice-reminder = Partie #{ $game } : { $player }, à toi de jouer contre { $opponent }.
notice-warning = Partie #{ $game } : { $player }, ton temps pour jouer contre { $opponent } expire { $when }.
alert-begun = Partie #{ $game } : { $player }, ta partie contre { $opponent } a commencé.
alert-ended = Partie #{ $game } : { $player }, ta partie contre { $opponent } est terminée. { $ending }
notice-no-board = `/morris board` l'affiche.
