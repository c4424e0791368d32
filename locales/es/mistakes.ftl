review-you = { $side } (tú)
review-button-own-mistakes = Repasar tus errores
review-button-mistakes = Repasar los errores
review-own-mistake = **Tu error { $number } de { $count }**
review-mistake = **Error { $number } de { $count } de las { $side }**
review-left = Pronóstico de las { $side }: antes, { $kept }; después, { $outlook }.
review-step = ▶ **En el tablero, { $number } de { $total }:** { $played }
review-played-alt = La jugada { $mv } está marcada como error.
review-find = Encuentra una jugada mejor que { $mv }.
review-found = ✅ ¡**{ $mv }** es mejor! Pronóstico: { $outlook }.
button-try-again = Reintentar
review-button-better = Ver la jugada mejor
review-button-why = Ver cómo sigue ▶
review-button-next = Siguiente error
review-could-gain = Las { $side } podían ganar una ficha por fuerza { $moves ->
    [one] de inmediato
   *[other] en { $moves } jugadas
}. ¿Ves cómo?
review-could-win = Las { $side } podían ganar la partida por fuerza { $moves ->
    [one] de inmediato
   *[other] en { $moves } jugadas
}. ¿Ves cómo?
review-no-better = ❌ **{ $mv }** no basta. Pronóstico de las { $side } tras ella: { $outlook }.
review-marks = -# Los rombos marcan los puntos clave de la idea.
review-button-lesson = Lección: { $name }
review-button-practise = Practicar otro
review-nothing-to-practise = En tus últimas cinco partidas no quedan errores que practicar. `/morris play` empieza una nueva, y `/morris puzzle` tiene otros problemas.
