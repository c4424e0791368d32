command-morris-analyse = Essaie des coups sur un plateau privé et vois ce que vaut chacun
option-position = Une position de départ, dans la notation de ce bot ou en FEN de Sanmill
analysis-title = **Plateau d'analyse**
analysis-best = Meilleurs coups des { $side } :
analysis-turn = **Trait aux { $side } :** { $task }
analysis-menu = -# Tu joues les deux camps. Sous ⋯, tu peux reprendre des coups ou continuer contre l'ordinateur.
analysis-won = 🏆 **Victoire des { $side }.**
analysis-withheld = Ce plateau est à deux coups ou moins d'une partie en cours entre deux personnes : je n'en dis rien pour l'instant. Redemande quand cette partie aura avancé.
turn-computer-withheld = **Trait aux { $side } :** { $player } attend, car ce plateau est à deux coups ou moins d'une partie en cours entre deux personnes. Il jouera quand cette partie aura avancé.
analysis-game-or-position = Indique `game` ou `position`, mais pas les deux.
button-analyse = Plateau d'analyse
button-take-back = ◀ Reprendre
button-keypad = Clavier
button-play-on = Continuer contre l'ordinateur
challenge-set-up-by-lot = La partie commence sur la position affichée, trait aux { $first }. Les couleurs sont tirées au sort.
challenge-set-up-color = La partie commence sur la position affichée, trait aux { $first }. Qui lance le défi joue les { $side }.
position-unreadable = Je ne peux pas lire cette position. Écris les rangées de 7 à 1 avec W, B et des points, puis le trait (w ou b), les pions en main des Blancs et des Noirs, et le compte des 50 coups. Le départ est `{ $position }`. Le FEN de Sanmill convient aussi.
position-impossible = Cette position est impossible : { $reason }.
position-miscounted = le nombre de pions ne correspond pas au plateau
position-capture-due = un pion reste à prendre. Donne la position avant le coup ou après la prise
position-too-many = un camp a plus de { $most } pions, plateau et main réunis
position-count-too-high = le compte des 50 coups dépasse 50
position-count-while-placing = le compte des 50 coups doit être à 0 tant qu'il reste des pions en main
position-over = Dans cette position, la partie est déjà finie.
position-not-rated = Une partie sur une position préparée ne peut pas être classée. Enlève `rated` ou `position`.
position-unsolved = Aucune partie commencée sur le plateau vide n'a ces nombres de pions en main : la position n'est donc pas dans la solution de Parfait. Expert peut la jouer.
analysis-of-game = **Analyse de la partie #{ $game }** · coup { $number } sur { $total }
analysis-side-line = **Analyse de la partie #{ $game }** · variante après le coup { $number } : { $moves }
analysis-next = La partie a continué par **{ $mv }**.
analysis-line = Meilleure suite : { $moves }
analysis-wins-in = { $moves ->
    [one] gagne aussitôt
   *[other] gagne en { $moves } coups
}
analysis-pitfalls = { $outlook } ; réponses perdantes : { $count } sur { $total }
analysis-trickiest = Parmi les coups qui font nulle, **{ $mv }** laisse aux { $side } le plus d'occasions de se tromper.
analysis-legend = -# Sur l'image, ✓ gagne pour les { $side }, = fait nulle et ✕ perd, le tout prouvé. Un nombre est un score estimé, en pourcentage.
button-back-to-game = Retour à la partie
alt-winning = Coups gagnants : { $moves }.
alt-drawing = Coups qui font nulle : { $moves }.
alt-losing = Coups perdants : { $moves }.
alt-estimated = Coups estimés : { $moves }.
