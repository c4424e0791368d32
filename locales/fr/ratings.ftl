### Model-written.

command-morris-leaderboard = Le classement de ce serveur, meilleures cotes en tête
command-morris-stats = La cote et les résultats d'un joueur
rating-provisional = { $rating }?
rating-provisional-note = -# Une cote suivie de ? est provisoire : elle repose sur des parties peu nombreuses ou anciennes.
rating-challenge = Cette partie est **classée**.
rating-change = { $player } { $before } → **{ $after }** ({ $difference })
rating-changes = Cotes : { $changes }
rating-waived = Les classements ne changent pas. Une partie aussi courte compte trois fois par jour pour les deux mêmes joueurs, et jamais si l'un efface ses données.
rating-games = { $games ->
        [one] { $games } partie classée
       *[other] { $games } parties classées
    }
leaderboard-title = ## Classement
leaderboard-row = `{ $rank }.` **{ $rating }** { $player } · { rating-games }
leaderboard-page = Page { $page } sur { $pages }.
leaderboard-own = Tu es numéro { $rank } sur { $players }, avec { $rating }.
leaderboard-provisional = -# Une cote suivie de ? est provisoire et figure après les cotes établies.
leaderboard-empty = Personne ici n'a encore terminé de partie classée. Lances-en une avec `/morris challenge rated:True`.
leaderboard-no-server = Chaque serveur a ses propres cotes : demande le classement sur un serveur.
button-previous = Précédent
button-next = Suivant
stats-title = ## Statistiques : { $player }
stats-rating = Cote ici : **{ $rating }** après { rating-games }, numéro { $rank } sur { $players }.
stats-unrated = Pas encore de partie classée sur ce serveur.
stats-tally = { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $drawn ->
        [one] { $drawn } nulle
       *[other] { $drawn } nulles
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }
stats-tally-assisted = { $tally } ; victoires avec indice ou coup annulé : { $games }
stats-all = **Toutes les parties :** { $tally }
stats-side = Avec les { $side } : { $tally }
stats-people = Contre des humains : { $tally }
stats-level = Contre { $computer } : { $tally }
stats-head-to-head = **Toi contre { $player } :** { $tally }
stats-never-met = Tu n'as terminé aucune partie contre { $player } ici.
stats-none = Pas encore de partie terminée à compter.
stats-scope-own = -# Compte toutes tes parties, partout.
stats-scope-server = -# Ne compte que les parties de ce serveur.
stats-scope-shared = -# Hors d'un serveur, seules les parties entre vous deux sont comptées.
stats-chart-alt = { $name }, sous forme de courbe : de { $first } à { $last }. Minimum { $lowest }, maximum { $highest }.
button-share = Partager dans le salon
stats-shared = **{ $player }** au jeu du moulin. `/morris stats` affiche ta propre carte.
stats-puzzles = Cote aux problèmes : **{ $rating }** · Résolus au premier essai : { $solved } · Meilleure série : { $best }
stats-accuracy = Précision : **{ $percent } %** sur { $games ->
    [one] ta dernière partie analysée
   *[other] tes { $games } dernières parties analysées
}.
button-chart = { $name ->
    [rating] Voir la cote
    [steps] Voir les échelons d'Adaptatif
    [puzzles] Voir la cote aux problèmes
   *[accuracy] Voir la précision
}
