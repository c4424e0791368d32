command-morris-learn = Apprends les règles en cinq minutes, puis la stratégie, position par position
learn-offer = Tu découvres le jeu du moulin ? Quelques positions t'apprennent tout. Ta partie t'attend.
button-learn = Apprendre en 5 minutes
button-next-lesson = Leçon suivante
button-skip-lesson = Passer cette leçon
button-play-beginner = Jouer contre Débutant
learn-title = **Leçon { $number } sur { $total } : { $name }**
learn-turn = -# Tu joues les Blancs : { $task }
learn-again = ✅ { $played }
    { "" }**Ferme maintenant un moulin de nouveau.**

learn-name = { $lesson ->
    [place] Poser
    [mill] Un moulin
    [protected] Pions protégés
    [slide] Glisser
    [block] Bloquer
    [double-mill] Le double moulin
    [fly] Sauter
    [win-by-taking] Gagner en prenant
   *[win-by-blocking] Gagner en bloquant
    }

learn-task = { $lesson ->
    [place] Chaque camp a neuf pions, posés à tour de rôle. Chaque bouton ci-dessous est un point du plateau. **Pose un pion sur un point qui a quatre voisins.**
    [mill] Trois de tes pions sur une ligne font un moulin, et le fermer prend un pion adverse. **Ferme un moulin, puis prends un pion.**
    [protected] Les pions d'un moulin sont imprenables tant qu'il en reste dehors. Les Noirs vont fermer un second moulin. **Ferme le tien et prends un pion pour les en empêcher.**
    [slide] Quand tous sont posés, un pion glisse le long d'une ligne vers le point libre voisin. **Glisse dans un moulin.**
    [block] Avant chaque coup, regarde ce que menace ton adversaire. **Empêche les Noirs de fermer un moulin.**
    [double-mill] Ici, un pion peut quitter un moulin et en fermer un autre du même coup. **Trouve ce coup.**
    [fly] Un camp réduit à trois pions saute : il va sur n'importe quel point libre. **Saute dans un moulin.**
    [win-by-taking] Qui n'a plus que deux pions a perdu. Les Noirs en ont trois. **Gagne maintenant.**
   *[win-by-blocking] Qui ne peut plus bouger a perdu aussi. **Laisse les Noirs sans coup.**
    }

learn-wrong = { $lesson ->
    [place] Ce point a moins de quatre voisins. Regarde le milieu de chaque côté du carré du milieu.
    [mill] Ce n'est pas un moulin : les trois doivent être sur une ligne tracée, et les coins ne sont pas reliés. Regarde d7 et d6.
    [protected] Ferme ton moulin en f2 et prends un des deux pions qui visent b2.
    [slide] Cela ne ferme aucun moulin. Quel pion peut atteindre g7 ?
    [block] Les Noirs avaient deux pions alignés et un troisième à côté du trou en d6.
    [double-mill] Cela ne ferme aucun moulin. Essaie le pion qui peut aller entre d7 et d6.
    [fly] Cela ne ferme aucun moulin. Garde les deux pions alignés et amène le troisième.
    [win-by-taking] Les Noirs ont encore trois pions. Ferme le moulin en f2.
   *[win-by-blocking] Les Noirs peuvent encore bouger. Seul d1 reste ouvert à leurs pions.
    }

learn-solved = { $lesson ->
    [place] Ces quatre points laissent le plus de place à un pion : c'est un bon début.
    [mill] Les lignes qui traversent les carrés comptent aussi. Un pion pris ne revient jamais.
    [protected] a1, d1 et g1 étaient à l'abri dans leur moulin. Parmi les autres, prends le plus menaçant.
    [slide] Tu peux aussi sortir d'un moulin et le refermer au coup suivant.
    [block] Un pion dans le trou empêche le moulin tant qu'il y reste.
    [double-mill] C'est un double moulin : il prend un pion à chaque coup et gagne le plus souvent.
    [fly] Même trois pions sont dangereux : fais attention quand ton adversaire saute.
    [win-by-taking] Deux pions ne font pas de moulin : la partie est finie.
   *[win-by-blocking] Les Noirs sont enfermés, et tu connais tout le jeu ! Une dernière règle : 50 coups sans prise font partie nulle.
    }
