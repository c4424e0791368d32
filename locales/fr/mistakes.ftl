review-you = { $side } (toi)
review-button-own-mistakes = Revoir tes erreurs
review-button-mistakes = Revoir les erreurs
review-own-mistake = **Ton erreur { $number } sur { $count }**
review-mistake = **Erreur { $number } sur { $count } des { $side }**
review-left = Pronostic des { $side } ensuite : { $outlook }.
review-step = ▶ **Sur le plateau, { $number } sur { $total } :** { $played }
review-played-alt = Le coup { $mv } est marqué comme une erreur.
review-find = Trouve un meilleur coup que { $mv }.
review-found = ✅ **{ $mv }** est meilleur ! Pronostic : { $outlook }.
button-try-again = Réessayer
review-button-better = Voir le meilleur coup
review-button-why = Voir la suite ▶
review-button-next = Erreur suivante
fault-leaves-open = laisse { $point } libre, et les { $side } y ferment un moulin.
fault-misses-mill = manque le moulin qui pouvait se fermer en { $point }.
fault-wrong-piece = prend { $point }, mais prendre { $better } est plus fort.
fault-loses = laisse les { $side } gagner { $moves ->
    [one] au prochain coup
   *[other] en { $moves } coups au plus, contre toute défense
    }.
fault-misses-win = manque un gain { $moves ->
    [one] immédiat
   *[other] en { $moves } coups au plus
    }.
fault-double-threat = permet { $mv }, qui menace un moulin à la fois en { $first } et en { $second }.
fault-loses-piece = coûte un pion : dans la meilleure suite que je trouve, les { $side } en prennent un { $moves ->
    [one] aussitôt
   *[other] en { $moves } coups
    }.
fault-hemmed-in = enferme les { $side } : la meilleure suite que je trouve ne leur laisse { $moves ->
    [one] qu'un coup possible
   *[other] que { $moves } coups possibles
    }.
fault-yields = laisse aux { $side } le point { $point }, que le meilleur coup occupe.
fault-cramped = coûte de l'espace : après la meilleure suite que je trouve, les pas libres des { $side } sont de { $own } contre { $theirs }.
fault-ends-game = termine la partie, alors qu'un autre coup gardait mieux.
fault-deep = cause un tort qui ne se voit que bien plus tard. La meilleure réponse que je trouve est { $mv }.
