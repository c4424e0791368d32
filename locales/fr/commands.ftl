### Model-written.

command-morris = Jouer au jeu du moulin
command-morris-play = Jouer contre l'ordinateur
command-morris-challenge = Défier quelqu'un, ou lancer un défi ouvert
command-morris-move = Jouer un coup en le tapant
command-morris-board = Afficher le plateau d'une partie
command-morris-games = Lister tes parties et les autres de ce salon
command-morris-resign = Abandonner une partie
command-morris-draw = Proposer la nulle, ou l'accepter
command-morris-rules = Les règles du jeu
command-morris-help = Ce que ce bot sait faire
option-difficulty = La force de l'ordinateur (par défaut : Adaptive, qui s'ajuste à ton niveau)
option-color = Ta couleur ; les Blancs commencent
option-private = Jouer sans que les autres le voient, et sans rien publier
option-opponent = Qui défier (si vide : tout le monde peut accepter)
option-move = Par exemple d6, d6-d5, ou d6-d5xb4 pour prendre un pion
option-game = Le numéro de la partie (inutile si une seule convient)
option-player = Les parties de qui (par défaut : les tiennes)
option-share = Montrer à tout le salon
page-rules =
    ## Le jeu du moulin
    Chaque camp a { page-pieces } pions, et les Blancs commencent. Trois de tes pions sur une même ligne forment un **moulin**.

    1. **Poser.** À tour de rôle, posez un pion sur un point libre.
    2. **Prendre.** Chaque fois que ton coup ferme un moulin, prends un pion adverse. Un pion dans un moulin est protégé, sauf si tous ceux de son camp sont aussi dans des moulins. Tu peux ouvrir un moulin puis le refermer.
    3. { page-slide }
    4. { page-fly }

    Tu **gagnes** quand ton adversaire n'a plus que deux pions ou ne peut plus bouger.
    { page-draw }
page-pieces = { $variant ->
    [lasker] dix
    [twelve] douze
   *[standard] neuf
}
page-slide = { $variant ->
    [lasker] **Déplacer.** Au lieu de poser, et une fois tous tes pions posés, déplace un pion le long d'une ligne vers un point libre voisin.
   *[standard] **Déplacer.** Une fois tous tes pions posés, déplace un pion le long d'une ligne vers un point libre voisin.
}
page-fly = { $variant ->
    [no-flying] **Pas de saut.** Même à trois pions, tu n'avances que d'un pas.
    [lasker] **Sauter.** Quand il ne te reste que trois pions, et aucun en main, tu peux sauter sur n'importe quel point libre.
   *[standard] **Sauter.** Quand il ne te reste que trois pions, tu peux sauter sur n'importe quel point libre.
}
page-draw = { $variant ->
    [lasker] La partie est **nulle** après 50 coups (25 par camp) sans prise ni pose.
   *[standard] La partie est **nulle** après 50 coups (25 par camp) sans prise, comptés une fois tous les pions posés.
}
page-rules-alt = Quatre plateaux : un pion est posé, un moulin de trois pions alignés prend un pion, un pion se déplace vers le point voisin, et un pion saute à travers le plateau.
help-privacy-policy = Politique de confidentialité : <{ $link }>

page-mills = Les lignes qui traversent les carrés font aussi des moulins. Les coins de carrés différents ne sont pas reliés.
page-mills-alt = Le plateau entier. a7, d7 et g7 font un moulin, comme a4, b4 et c4 à travers les carrés. Les coins e3, f2 et g1 ne sont pas reliés et ne font pas de moulin.
button-rules-moves = Voir les quatre coups
button-rules-board = Voir le plateau
