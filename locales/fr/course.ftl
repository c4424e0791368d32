### Model-written.

course-title = **Stratégie { $number } sur { $total } : { $name }** · position { $count } sur { $most }
course-contents = Aller à une leçon
course-part-rules = Les règles, leçon { $number }
course-part-strategy = Stratégie, leçon { $number }
course-finished = 🎓 **Tu as terminé toutes les leçons.** Refais celle que tu veux, ou essaie `/morris puzzle`.
button-next-position = Position suivante

course-name = { $lesson ->
    [crossings] Les carrefours
    [early-mill] Pourquoi un moulin précoce perd
    [double-threat] Doubles menaces pendant la pose
    [defence] Voir la menace
    [forcing-moves] Les coups forçants
    [last-placement] La dernière pose
    [right-capture] Quel pion prendre
    [unstoppable-mill] Le moulin imparable
    [zugzwang] Le zugzwang
    [shutting-in] L'enfermement
    [running-mill] Les doubles moulins
    [sacrifice] Le sacrifice
    [three-against-three] Trois contre trois
    [against-three] Contre un camp qui saute
   *[holding-with-three] Tenir à trois pions
}

course-idea = { $lesson ->
    [crossings] Les quatre points qui ont quatre voisins sont les carrefours : b4, d6, f4 et d2. Un pion y est difficile à enfermer, et bloque deux lignes.
    [early-mill] Tu peux fermer un moulin ici, et **cela perd**. Il gagne un pion, mais entasse trois des tiens sur une ligne, pendant que ton adversaire occupe les bons points.
    [double-threat] Un pion peut créer deux lignes ouvertes à la fois. Ton adversaire ne peut en bloquer qu'une.
    [defence] Demande-toi ce que ton adversaire veut faire ensuite. Ici, il prépare un plan qui gagne un pion, et un coup l'en empêche.
    [forcing-moves] Une menace doit être bloquée : elle te donne donc un coup gratuit. Crées-en une qui prépare une double menace, et dont la parade ne sert à rien à ton adversaire.
    [last-placement] C'est ton dernier pion en main. Désormais, seul un pion voisin du trou peut fermer un moulin, ou le bloquer.
    [right-capture] Fermer le moulin n'est que la moitié du coup. Prends le pion dont ton adversaire a besoin pour un moulin, ou celui qui gêne ton prochain moulin.
    [unstoppable-mill] Dès que les pions glissent, une seule menace suffit si aucun pion adverse n'est voisin du trou. Ouvrir un de tes moulins crée aussi une telle menace.
    [zugzwang] Personne ne peut passer son tour. Si chaque coup de ton adversaire cède quelque chose, inutile de menacer : prive-le de son dernier coup anodin.
    [shutting-in] Un camp qui ne peut plus bouger a perdu, quel que soit son nombre de pions. Ferme les dernières issues, et garde-les fermées.
    [running-mill] Un pion qui quitte un moulin et en ferme un autre du même pas prend un pion à chaque coup. Construis ce double moulin.
    [sacrifice] Rien n'oblige à bloquer. Laisse ton adversaire fermer un moulin si ta propre attaque rapporte plus.
    [three-against-three] Les deux camps sautent, et le premier moulin gagne. Crée des menaces qui forcent à bloquer, jusqu'à ce qu'un coup en crée deux.
    [against-three] Un camp qui saute peut bloquer tout moulin isolé, et fermer le sien de n'importe où. Il te faut deux menaces à la fois.
   *[holding-with-three] À trois pions, un seul moulin adverse finit la partie. Mais tu sautes : tu peux toujours atteindre le point qui compte.
}

course-moral = { $lesson ->
    [crossings] Au début, un carrefour vaut souvent plus qu'une menace. Qui les laisse à l'adversaire manque d'espace plus tard.
    [early-mill] Dans l'ouverture, l'espace vaut plus qu'un pion. Le moulin ouvert attendra, ou coûtera un coup à ton adversaire pour le bloquer.
    [double-threat] Cherche un point libre où se croisent deux de tes lignes semi-ouvertes.
    [defence] Une double menace s'empêche avant qu'elle n'existe : occupe son point, ou crée une menace qui entraîne le jeu ailleurs.
    [forcing-moves] Avant de menacer, regarde où sera le pion qui bloque. Il ne doit pas menacer à son tour.
    [last-placement] Pose ton dernier pion en vue des déplacements qui suivent : compte qui atteint chaque trou en premier.
    [right-capture] Regarde d'abord ce que ton adversaire pourrait fermer ensuite, puis quel pion te bloque.
    [unstoppable-mill] Compte les pas jusqu'au trou. Si tu es plus près, le moulin est à toi.
    [zugzwang] Quand ton adversaire manque d'espace, compte ses coups avant de chercher des moulins.
    [shutting-in] Bloque avec le pion qui ne libère rien derrière lui.
    [running-mill] Deux lignes côte à côte, avec un pion qui fait la navette, l'emportent sur presque tout.
    [sacrifice] Avant de défendre, vérifie si tes menaces sont plus rapides, ou survivent à la perte de n'importe quel pion.
    [three-against-three] Chaque parade tire un pion hors de sa ligne. Choisis la menace dont la parade ne sert à rien à ton adversaire.
    [against-three] Prépare deux moulins ouverts avant de réduire ton adversaire à trois pions.
   *[holding-with-three] Empêche la double menace avant qu'elle n'existe, ou réponds par une menace qu'il faudra bloquer.
}
