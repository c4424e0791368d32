review-you = { $side } (toi)
review-button-own-mistakes = Revoir tes erreurs
review-button-mistakes = Revoir les erreurs
review-own-mistake = **Ton erreur { $number } sur { $count }**
review-mistake = **Erreur { $number } sur { $count } des { $side }**
review-left = Pronostic des { $side } : avant, { $kept } ; ensuite, { $outlook }.
review-step = ▶ **Sur le plateau, { $number } sur { $total } :** { $played }
review-played-alt = Le coup { $mv } est marqué comme une erreur.
review-find = Trouve un meilleur coup que { $mv }.
review-found = ✅ **{ $mv }** est meilleur ! Pronostic : { $outlook }.
button-try-again = Réessayer
review-button-better = Voir le meilleur coup
review-button-why = Voir la suite ▶
review-button-next = Erreur suivante
review-could-gain = Les { $side } pouvaient forcer le gain d'un pion { $moves ->
    [one] aussitôt
   *[other] en { $moves } coups
}. Vois-tu comment ?
review-could-win = Les { $side } pouvaient forcer la victoire { $moves ->
    [one] aussitôt
   *[other] en { $moves } coups
}. Vois-tu comment ?
review-no-better = ❌ **{ $mv }** ne suffit pas. Pronostic des { $side } ensuite : { $outlook }.
review-marks = -# Les losanges marquent les points clés de l'idée.
review-button-lesson = Leçon : { $name }
review-button-practise = Autre exercice
review-nothing-to-practise = Tes cinq dernières parties n'ont plus d'erreur à travailler. `/morris play` en lance une nouvelle, et `/morris puzzle` a d'autres problèmes.
