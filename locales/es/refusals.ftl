### Model-written.

refused-no-such-game = Aquí no hay ninguna partida con ese número. `/morris games` muestra las que puedes ver.
refused-not-a-game-number = Eso no es un número de partida. Escribe 12 o #12, o elige una sugerencia.
refused-not-a-player = No juegas en esta partida. Empieza la tuya con `/morris play` o `/morris challenge`.
refused-not-your-turn = No es tu turno.
refused-stale = La partida ya avanzó, así que no se hizo nada. Mira el tablero e inténtalo de nuevo.
refused-not-begun = Ese desafío aún no se ha aceptado.
refused-game-over = Esta partida ya terminó.
refused-self-challenge = No puedes jugar contra ti. Para practicar, usa `/morris play`.
refused-this-bot = Para jugar contra mí, usa `/morris play`.
refused-bot = Los bots no pueden aceptar desafíos. Elige a una persona o usa `/morris play`.
refused-alone-in-dm = Nadie más puede ver un desafío en este MD. Lánzalo en un servidor o usa `/morris play`.
refused-already-challenged = Ese desafío ya está abierto: es el #{ $game }. `/morris games` tiene el enlace.
refused-too-many-games = Llegaste al límite de partidas y desafíos pendientes, que es de { $most }. Primero termina una partida o retira un desafío: `/morris games` los muestra.
refused-too-many-challenges = El límite es de { $most ->
    [one] un desafío
   *[other] { $most } desafíos
    } por minuto. Espera un momento.
refused-own-challenge = No puedes aceptar tu propio desafío.
refused-not-your-challenge = Este desafío es para otra persona. Lanza el tuyo con `/morris challenge`.
refused-open-to-all = Este desafío está abierto a todos, así que no tienes nada que rechazar.
refused-not-the-challenger = Solo quien lanzó este desafío puede retirarlo.
refused-challenge-closed = Este desafío ya no está abierto.
refused-offer-open = Tu oferta sigue en pie.
refused-one-offer-per-move = Tienes una oferta por jugada. Inténtalo de nuevo tras la siguiente.
refused-own-offer = Esta oferta es tuya: le toca responder a tu rival.
refused-offer-closed = Esta oferta ya no está en pie.

unknown-command = No conozco ese comando. Reinicia Discord para actualizar su lista o prueba `/morris help`.
not-saved = No se guardó, porque ahora no puedo escribir en mi base de datos. La partida sigue como estaba: inténtalo de nuevo en un momento.
not-read = Ahora no puedo leer eso de mi base de datos. Si sigue pasando, avisa a quien me aloja.
not-shown = Discord no aceptó mi respuesta. `/morris board` muestra cómo va la partida.
failed = Algo falló de mi lado. `/morris board` muestra cómo va la partida.
outdated-button = Ese botón ya no vale, así que no se hizo nada. `/morris board` muestra tu partida con botones nuevos.
outdated-renewed = Ese botón ya no valía, así que no se hizo nada. El mensaje ya tiene botones nuevos: vuelve a pulsar.
refused-double-start = Se acaba de empezar una partida desde este mensaje, así que no se empezó otra.
unreadable-options = No pude leer las opciones de ese comando. Reinicia Discord para actualizar su lista de comandos y vuelve a intentarlo.
