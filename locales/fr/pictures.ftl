### Model-written.

picture-computer = Ordinateur
picture-move = Coup { $number }
picture-per-move = { $clock }/coup
picture-won = Les { $side } gagnent
picture-drawn = Nulle
picture-no-result = Sans résultat
picture-evaluation = Qui menait
picture-evaluation-caption = Par coup ; plus haut, mieux pour les Blancs
picture-grid = Résultats entre les joueurs
picture-crosstable = Résultat par ronde, sur le numéro de l'adversaire
picture-bracket = Élimination directe : les vainqueurs vont à droite
card-caption = Jeu du moulin
card-won = Victoires
card-drawn = Nulles
card-lost = Défaites
card-helped = Victoires aidées
card-rating = Cote
card-place = Rang
card-step = Échelon Adaptatif
card-tournaments = Tournois gagnés
card-rated-games = Parties classées
card-adaptive-games = Parties contre Adaptatif
