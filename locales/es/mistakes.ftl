review-you = { $side } (tú)
review-button-own-mistakes = Repasar tus errores
review-button-mistakes = Repasar los errores
review-own-mistake = **Tu error { $number } de { $count }**
review-mistake = **Error { $number } de { $count } de las { $side }**
review-left = Pronóstico de las { $side } tras ella: { $outlook }.
review-step = ▶ **En el tablero, { $number } de { $total }:** { $played }
review-played-alt = La jugada { $mv } está marcada como error.
review-find = Encuentra una jugada mejor que { $mv }.
review-found = ✅ ¡**{ $mv }** es mejor! Pronóstico: { $outlook }.
button-try-again = Reintentar
review-button-better = Ver la jugada mejor
review-button-why = Ver cómo sigue ▶
review-button-next = Siguiente error
fault-leaves-open = deja libre { $point }, y las { $side } cierran ahí un molino.
fault-misses-mill = deja pasar el molino que podía cerrarse en { $point }.
fault-wrong-piece = captura { $point }, pero capturar { $better } es más fuerte.
fault-loses = deja ganar a las { $side } { $moves ->
    [one] en la próxima jugada
   *[other] en { $moves } jugadas como máximo, contra cualquier defensa
    }.
fault-misses-win = deja pasar una victoria { $moves ->
    [one] inmediata
   *[other] en { $moves } jugadas como máximo
    }.
fault-double-threat = permite { $mv }, que amenaza molinos en { $first } y en { $second }.
fault-loses-piece = cuesta una ficha: con el mejor juego que encuentro, las { $side } capturan una { $moves ->
    [one] enseguida
   *[other] en { $moves } jugadas
    }.
fault-hemmed-in = deja encerradas a las { $side }: el mejor juego que encuentro les deja solo { $moves ->
    [one] una jugada posible
   *[other] { $moves } jugadas posibles
    }.
fault-yields = cede a las { $side } el punto { $point }, que la jugada mejor ocupa.
fault-cramped = cuesta espacio: tras el mejor juego que encuentro, los pasos libres de las { $side } son { $own } frente a { $theirs }.
fault-ends-game = termina la partida, cuando otra jugada daba más.
fault-deep = hace un daño que solo se ve muchas jugadas después. La mejor respuesta que encuentro es { $mv }.
