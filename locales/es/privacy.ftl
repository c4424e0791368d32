### Model-written.

command-morris-forget = Borra lo que tengo guardado sobre ti
player-former = un exjugador
forget-question =
    ¿Borrar tu id, nombre, puntuaciones y preferencias en todos los servidores? No se puede deshacer.
    { $open ->
        [0] No tienes partidas en curso.
        [one] Tu partida o desafío pendiente termina: si es una partida, cuenta como rendición.
       *[other] Tus { $open } partidas y desafíos pendientes terminan: las partidas cuentan como rendición.
    } Tus rivales conservan sus partidas, contra "un exjugador". Si un servidor te vetó, el veto sigue vigente.
forget-cancelled = No se borró nada.
forget-done = Se borraron tu id, nombre, puntuaciones y preferencias. Los mensajes anteriores del chat y las copias de seguridad de quien me aloja quedan como están.
forget-nearly-done = Estoy borrando tu id, nombre, puntuaciones y preferencias. Tarda un poco, y seguiré por mi cuenta hasta eliminar sus últimos rastros. Los mensajes anteriores del chat y las copias de seguridad de quien me aloja quedan como están.

note-no-reminders = -# No soy miembro aquí, así que no puedo enviar recordatorios en este canal. `/morris games` muestra a quién le toca.
refused-unseen-challenge = Aquí Discord solo te muestra mis respuestas a ti, así que la otra persona no puede ver el desafío. Desafíala en tu MD con ella o en un servidor que me haya añadido. `/morris play` sí funciona aquí.
refused-rated-without-bot = Las puntuaciones pertenecen a un servidor que me haya añadido, así que aquí no hay partidas puntuadas. Omite `rated` para jugar una amistosa.
refused-unsolved = Perfecto nunca pierde, porque consulta sus jugadas en la solución del juego completo. Quien me aloja no la ha calculado, o no está lista, así que aquí no puedo jugar en Perfecto. Sin ella, Experto es mi nivel más fuerte.
button-play-expert = Jugar contra Experto
