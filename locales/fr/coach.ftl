### Model-written.

command-morris-hint = Obtenir un conseil dans une partie contre l'ordinateur
command-morris-review = Voir les erreurs de ta dernière partie, ou d'une autre, et ce qui les réfute
button-hint = Conseil
button-review = Analyse
hint = **Conseil pour la partie #{ $game } :** joue **{ $mv }**. { $reason }
hint-wins-now = Ce coup gagne la partie sur-le-champ.
hint-wins-in = Ce coup gagne en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
    } au plus, quoi que fasse l'ordinateur.
hint-table-win = Ce coup force le gain, comme le prouvent mes tables.
hint-only-move = C'est ton seul coup légal.
hint-closes-mill = Ce coup ferme un moulin et prend le pion en { $point }.
hint-double-threat = Ce coup crée une double menace : fermer un moulin en { $first } ou en { $second }.
hint-blocks = Ce coup bloque le moulin que l'ordinateur pourrait fermer en { $point }.
hint-threatens = Ce coup menace de fermer un moulin en { $point }.
hint-holds-draw = Ce coup tient la nulle, comme le prouvent mes tables.
hint-all-lose = Tous les coups perdent contre le meilleur jeu, comme le prouvent mes tables, mais celui-ci résiste le mieux.
hint-best = C'est le meilleur coup trouvé par le moteur.
hint-alt = Le coup conseillé, { $mv }, est indiqué.
hint-button-play = Jouer { $mv }
hint-not-between-people = Les conseils sont réservés aux parties contre l'ordinateur. Une fois cette partie terminée, `/morris review` en montrera les erreurs.
review-title = **Analyse de la partie #{ $game }** · ⚪ { $white } · ⚫ { $black }
review-side-clean = **{ $side } :** aucune erreur trouvée
review-side = **{ $side } :** gaffes (??) : { $blunders }, erreurs (?) : { $mistakes }
review-legend = -# Les verdicts sont des estimations du moteur, sauf mention « prouvé ». 50 %, c'est une partie égale.
review-withheld = -# Certains coups sont omis, et la courbe y reste plate : leur plateau est à deux coups ou moins d'une partie en cours.
review-chart-alt = L'évaluation au fil de la partie, coup par coup. Les principales erreurs sont numérotées.
review-better = ✅ Meilleur coup, en trait bleu continu : **{ $mv }** · Pronostic : { $outlook }.
review-board-alt = Le coup joué, { $mv }, et le meilleur, { $better }, sont indiqués.
review-button-overview = Vue d'ensemble
outlook-won = gain prouvé
outlook-drawn = nulle prouvée
outlook-lost = défaite prouvée
outlook-estimate = score estimé à { $percent } %
review-queued = ⏳ La partie #{ $game } attend son analyse…
review-progress = ⏳ Analyse de la partie #{ $game } : coup { $done } sur { $total }…
queue-full = Tu as trop de demandes en attente. Redemande quand certaines seront terminées.
review-unfinished = Une partie ne peut être analysée qu'une fois terminée.
review-no-moves = La partie #{ $game } n'a aucun coup à analyser.
review-no-game = Tu n'as aucune partie terminée à analyser. `/morris play` en lance une.
coach-interrupted = L'analyse a été interrompue. Redemande dans un instant.
review-accuracy = précision **{ $percent } %**
review-more = - …et { $count } de plus
review-only-move = - ⭐ `{ $mv }` était le seul bon coup. Bien vu !
review-decided = **La partie s'est jouée là.**
review-too-deep = Trop profond à expliquer : { $moves }. Le moteur y voit aussi des erreurs, mais leur tort vient trop tard pour être montré.
