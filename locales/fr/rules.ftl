### Model-written.

color = { $color ->
    [white] Blancs
   *[black] Noirs
    }
level = { $level ->
    [beginner] Débutant
    [adaptive] Adaptatif
    [easy] Facile
    [medium] Moyen
    [hard] Difficile
    [perfect] Parfait
   *[expert] Expert
    }
any-of = { $others } ou { $last }
played-place = Les { $side } ont posé un pion en { $to }.
played-place-take = Les { $side } ont posé un pion en { $to }, fermé un moulin et pris { $take }.
played-slide = Les { $side } ont déplacé un pion de { $from } en { $to }.
played-slide-take = Les { $side } ont déplacé un pion de { $from } en { $to }, fermé un moulin et pris { $take }.
played-fly = Les { $side } ont sauté de { $from } en { $to }.
played-fly-take = Les { $side } ont sauté de { $from } en { $to }, fermé un moulin et pris { $take }.
illegal-game-over = La partie est terminée.
illegal-must-place = Les pions ne se déplacent qu'une fois tous posés. Indique un seul point libre.
illegal-hand-empty = Il ne reste aucun pion à poser. Déplaces-en un sur le plateau.
illegal-occupied = Le point { $point } est occupé.
illegal-not-own-piece = Tu n'as pas de pion en { $point }.
illegal-not-adjacent = { $to } n'est pas voisin de { $from }. Les pions se déplacent d'un pas le long d'une ligne tant que leur camp en a plus de trois.
illegal-no-mill = { $point } ne ferme aucun moulin et ne prend donc rien.
illegal-must-take = { $point } ferme un moulin : il faut prendre un pion.
illegal-not-enemy-piece = Ton adversaire n'a pas de pion en { $point }.
illegal-protected = Le pion en { $point } est dans un moulin, qui le protège tant que ton adversaire a des pions hors des moulins.
misread-not-a-move = Ce n'est pas un coup. Écris d6 pour poser, d6-d5 pour déplacer, et ajoute xb4 pour prendre un pion.
misread-too-long = C'est trop long pour un coup : la limite est de { $most } caractères.
misread-not-a-point = { $text } n'est pas un point du plateau.
misread-unreachable = Aucun de tes pions n'est voisin de { $point }.
misread-stuck = Ton pion en { $point } n'a aucun point libre voisin.
