### Model-written.

command-morris-replay = Revoir une partie coup par coup, ou la publier en GIF
no-game-to-look-back-on = Tu n'as encore joué aucune partie, et aucune n'est en cours dans ce salon. Lances-en une avec `/morris play` ou `/morris challenge`.
replay-title = **Revoir la partie #{ $game }** · ⚪ { $white } · ⚫ { $black }
replay-start = **Le début.** Coups joués : { $total }.
replay-move = **Coup { $number } sur { $total }.** { $played }
replay-live = -# Cette partie est encore en cours. ⏭ affiche son dernier coup.
replay-past-draw = Selon les règles de ce bot, la partie était nulle au coup { $number }, après 50 coups sans prise. La notation continue.
button-replay = Revoir
button-replay-first = ⏮ Début
button-replay-back = ◀ Reculer
button-replay-forward = Avancer ▶
button-replay-last = Fin ⏭
button-replay-post = Publier en GIF
replay-posted-by = -# Publié par { $player }. `/morris replay` permet de revoir une partie coup par coup.
replay-alt = Une animation de la partie, coup par coup. Elle se termine ainsi : { $position }
replay-already-posted = Tu as déjà publié la partie #{ $game } depuis ce message.
replay-not-over = La partie #{ $game } est encore en cours. Elle pourra être publiée une fois terminée.
replay-no-moves = La partie #{ $game } n'a aucun coup à animer.
replay-cannot-attach = Je ne peux pas publier de GIF ici sans la permission **Joindre des fichiers**. Demande à un admin de me l'accorder, ou essaie un autre salon.
replay-only-private = Ce message n'est visible que par toi, car tu ne peux pas publier via des applis ici. Tu peux enregistrer le GIF et le partager ailleurs.
replay-not-posted = Le GIF de la partie #{ $game } n'a pas pu être publié. Réessaie dans un instant.
replay-queued = ⏳ La partie #{ $game } attend son GIF…
replay-progress = ⏳ Création du GIF de la partie #{ $game } : coup { $done } sur { $total }…
replay-skips = Pour que le fichier reste léger, ce GIF passe du coup { $number } sur { $total } à la position finale.
