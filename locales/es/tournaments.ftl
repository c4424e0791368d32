### Tournaments.

command-morris-tournament = Organizar y seguir torneos
command-morris-tournament-create = Abrir la inscripción de un torneo en este canal (organizadores)
command-morris-tournament-standings = Ver los jugadores y la clasificación de un torneo
command-morris-tournament-list = Listar los torneos de este servidor
command-morris-tournament-edit = Cambiar el nombre, el inicio, el reloj o la duración de un torneo (organizadores)
command-morris-tournament-pause = No empezar partidas nuevas hasta que lo reanudes (organizadores)
command-morris-tournament-resume = Seguir tras una pausa, o traerlo aquí si su canal ya no existe (organizadores)
command-morris-tournament-end = Dar un resultado a una partida de torneo, o corregirlo (organizadores)
command-morris-tournament-cancel = Cancelar un torneo (organizadores)
command-morris-tournament-remove = Sacar a alguien definitivamente, o descalificarlo tras el final (organizadores)
command-morris-tournament-export = Obtener las partidas de un torneo y su cuadro para una hoja de cálculo
option-tournament-name = El nombre del torneo
option-tournament-format = Swiss: unas rondas (por defecto). Round robin: todos contra todos. Arena: por tiempo. O eliminatoria
option-tournament-clock = Minutos+incremento, o días por jugada como 3d para una liga (por defecto: 5+3)
option-tournament-rounds = Solo Swiss: cuántas rondas (por defecto: según el número de jugadores)
option-tournament-minutes = Solo Arena: cuánto dura (por defecto: 30)
option-tournament-starts = Como 20 min, 19:30 CET o mañana a las 20:00 (por defecto: al pulsar Empezar)
option-tournament-rated = Si sus partidas puntúan en este servidor (por defecto: no)
option-tournament-tournament = El nombre o el número del torneo (sin indicar: el actual)
option-tournament-player = El jugador, que también pierde la partida que esté jugando
option-tournament-game = El número de la partida
option-tournament-result = Cómo termina (por defecto: Void, y no cuenta para nadie)

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = Unirse
button-leave = Salir
button-start = Empezar
button-standings = Clasificación
button-check-in = Estoy aquí
tournament-number = Torneo { $number }
tournament-format = { $format ->
    [round-robin] Todos contra todos
    [double-round-robin] Todos contra todos a doble vuelta
    [knockout] Eliminatoria
    [arena] Arena
   *[swiss] Sistema suizo
}
tournament-rounds = { $count ->
    [one] 1 ronda
   *[other] { $count } rondas
}
tournament-minutes = dura { $minutes } min
tournament-sign-up = Pulsa **Unirse** para jugar. Comienza cuando un organizador pulse **Empezar**.
tournament-sign-up-until = Pulsa **Unirse** para jugar. Comienzo: { $when }.
tournament-players = { $count ->
    [0] No hay nadie inscrito.
   *[other] **Jugadores ({ $count }):** { $players }
}
tournament-more = …y { $count } más.
tournament-explained = -# { $format ->
    [round-robin] Todos juegan una vez contra todos.
    [double-round-robin] Todos juegan dos veces contra todos, una con cada color.
    [knockout] Juegas dos partidas con cada rival, y solo avanza quien gana.
    [arena] Entra y sal cuando quieras: vuelves a jugar en cuanto haya alguien libre.
   *[swiss] En cada ronda juegas con alguien de puntos parecidos. Nadie queda eliminado.
} Te aviso para cada partida.
tournament-round = **Ronda { $round } de { $total }** · Partidas en juego: { $games }
tournament-next-round = La **ronda { $round } de { $total }** empieza { $when }.
tournament-next-games = Las próximas partidas empiezan { $when }.
tournament-games = Partidas en juego: { $games }
tournament-paused = ⏸️ **En pausa:** no empieza nada nuevo hasta que un organizador use `/morris-tournament resume`.
tournament-needs = ⚠️ { $reason ->
    [channel-gone] **En espera:** su canal ya no existe. Un organizador puede trasladarlo usando `/morris-tournament resume` en otro.
    [refused] **La partida #{ $game } está en espera:** Discord rechaza sus mensajes y sigo intentándolo. Si AutoMod bloquea un nombre, cambia eso. Un organizador también puede decidir la partida con `/morris-tournament end`.
   *[no-access] **En espera:** necesito Ver canal y Enviar mensajes (en un hilo, Enviar mensajes en hilos) en { $channel }. Sin tablero no corre ningún reloj. Lo reintento por mi cuenta, o al instante con `/morris-tournament resume`.
}
tournament-arena = **La arena está abierta** y cierra { $when }. Partidas en juego: { $games }
tournament-closing = **Se acabó el tiempo.** Últimas partidas en juego: { $games }
tournament-over = { $ending ->
    [no-pairing] **Terminó antes:** otra ronda habría repetido un cruce o un descanso.
    [deserted] **Terminó antes:** quedaban menos de dos jugadores.
    [too-few] **Suspendido:** había menos de dos inscritos.
    [cancelled] **Cancelado** por un organizador.
    [no-channel] **Suspendido:** ya no podía publicar en su canal.
   *[completed] **Terminado.** Esta es la clasificación final.
}
tournament-scoring = -# { $format ->
    [round-robin] Ganar vale 1 y empatar ½. Desempata DE (encuentro directo: cuántos de los empatados contigo quedan por detrás de ti en las partidas entre sí) y luego SB (Sonneborn-Berger: los puntos de quienes venciste, y la mitad por tablas).
    [arena] Ganar vale 1 y empatar ½, pero unas tablas en 10 jugadas o menos valen 0. Desempata tener menos partidas (G).
    [knockout] Juegas dos partidas con cada rival. Si hay empate, decide la siguiente victoria, con la mitad de tiempo. Tras dos tablas más avanza el mejor cabeza de serie.
   *[swiss] Ganar o descansar vale 1 y empatar ½. Desempata BH (Buchholz: los puntos de tus rivales) y luego SB (Sonneborn-Berger: lo mismo, según tus resultados).
}
tournament-own = Estás en el puesto { $rank } de { $players }. Tus puntos: { $points }.

## Remarks after a name in the standings

tournament-playing = jugando
tournament-late = llegó tarde
tournament-knocked-out = cayó en la ronda { $round }
tournament-annulled = jugó menos de la mitad de sus partidas, que no cuentan para nadie
tournament-bye = descansa en la ronda { $round }
tournament-forfeits = { $count ->
    [one] 1 derrota sin jugar
   *[other] { $count } derrotas sin jugar
}
tournament-void = { $count ->
    [one] 1 partida anulada
   *[other] { $count } partidas anuladas
}
tournament-withdrawn = { $reason ->
    [absent] fuera por faltar a dos partidas
    [removed] fuera por decisión de un organizador
    [banned] fuera por decisión de un admin
   *[left] se retiró
}

## Games

tournament-game = { $name }, ronda { $round }
alert-paired = Partida #{ $game } ({ $round }): { $player }, juegas con { $side } contra { $opponent }. Haz tu primera jugada a tiempo o perderás.
alert-paired-check-in = Partida #{ $game } ({ $round }): { $player }, juegas con { $side } contra { $opponent }, que mueve primero. Pulsa **Estoy aquí** ahora para ganar si no se presenta.
note-check-in = -# { $side }: pulsa cualquier botón para mostrar que has venido. Si faltan ambos, nadie suma puntos.
checked-in = He anotado que has venido a la partida #{ $game }. Tu rival mueve primero y, si no lo hace, ganas por incomparecencia.
check-in-by-moving = Te toca en la partida #{ $game }. Juega en el tablero para mostrar que has venido.
tournament-begins-soon = **{ $name }** empieza { $when }. Te avisaré para tu primera partida. { $players }
tournament-bye-ping = { $players }: no tienes rival en la ronda { $round } de **{ $name }**. { $format ->
    [round-robin] Todos descansan por turnos.
    [knockout] Pasas directamente a la siguiente ronda.
   *[swiss] Este descanso te da 1 punto.
} Si tienes otra partida, te avisaré.
clock-first-move-or-forfeit = Las { $side } pierden { $when } si no hacen su primera jugada.
end-no-show = 🏆 **Ganan { $side }:** { $winner }. Las { $loser } no se presentaron. La partida no puntúa.
end-both-absent = **No se presentó ninguno,** así que nadie suma puntos. La partida no puntúa.
end-awarded-by-organiser = 🏆 **Ganan { $side }:** { $winner }, por decisión de un organizador.
end-drawn-by-organiser = 🤝 **Tablas** por decisión de un organizador.
end-voided-by-organiser = **Anulada** por un organizador: esta partida no tiene resultado y no cuenta.
end-forfeit = 🏆 **Ganan { $side }:** { $winner }. Las { $loser } ceden el punto. La partida no puntúa.

## The end

tournament-podium = 🏆 **{ $name }** ha terminado. El podio:
tournament-won-by-seed = -# La final seguía empatada, así que gana el mejor cabeza de serie.
tournament-medals-need-a-game = -# Solo puede ganar una medalla quien haya jugado una partida.
tournament-podium-note = -# `/morris-tournament standings tournament:{ $number }` muestra a todos.
stats-tournaments = **Torneos:** jugados { $total }, ganados { $won }, en el podio { $count }

## Private answers

tournament-joined = Te has unido a **{ $name }**. Te avisaré cuando empiece una partida tuya.
tournament-joined-late = Te has unido a **{ $name }** y juegas desde la próxima ronda. Te avisaré entonces.
tournament-left = Has salido de **{ $name }**.
tournament-left-late = Has salido de **{ $name }** y no tendrás más partidas. Una ya empezada sigue contando. Con **Unirse** vuelves con tus puntos.
tournament-left-knockout = Has salido de **{ $name }** y no tendrás más partidas. Una ya empezada sigue contando.
tournament-started = **{ $name }** ha empezado. Desde ahora yo emparejo y publico los tableros.
tournament-removed = { $player } queda fuera de **{ $name }** y no puede volver. Sus partidas terminadas se mantienen.
tournament-disqualified = { $player } queda fuera de **{ $name }** por descalificación y pasa al último puesto. Quienes iban detrás suben.
tournament-edited = Cambiado. Las partidas ya empezadas conservan su reloj.
tournament-now-paused = **{ $name }** está en pausa. Las partidas empezadas siguen, y no empieza nada nuevo hasta que uses `/morris-tournament resume`.
tournament-not-entered = { $player } no está en **{ $name }**.
tournament-cancel-question = ¿Cancelar **{ $name }**? No habrá podio. Las partidas en las que ambos ya jugaron siguen, y las demás se cancelan.
tournament-cancelled = **{ $name }** está cancelado.
tournament-goes-on = **{ $name }** sigue adelante.
tournament-list = **Torneos en este servidor:** { $count }
tournament-stage = { $stage ->
    [sign-up] inscripción abierta
    [running] en curso
    [paused] en pausa
    [called-off] cancelado
   *[finished] terminado
}

## Refusals

tournament-none = Este servidor no tiene ningún torneo en marcha. Un organizador abre uno con `/morris-tournament create`.
tournament-which = Hay varios torneos abiertos. Indica uno en la opción `tournament`.
refused-no-such-tournament = Este servidor no tiene ese torneo. `/morris-tournament list` los muestra.
refused-not-in-a-server = Esto solo funciona en un servidor.
refused-not-an-organiser = Solo puede hacerlo un organizador: alguien con Gestionar eventos o Gestionar servidor.
refused-too-many-tournaments = Un servidor puede tener { $most } torneos abiertos. Termina o cancela uno antes.
refused-tournament-name = El nombre de un torneo tiene de 1 a { $most } caracteres.
refused-rounds = `rounds` es solo para Swiss, de 1 a { $most }. Un Round robin o una eliminatoria tiene las que necesita, y una arena usa `minutes`.
refused-minutes = `minutes` es lo que dura una arena, de 1 a { $most }. El tiempo de cada partida va en `clock`.
refused-slow-arena = Una arena necesita un reloj en minutos, como 5+3.
refused-cannot-post = Para eso tengo que publicar aquí por mi cuenta: debo ser miembro de este servidor, con Ver canal y Enviar mensajes en este canal.
refused-tournament-begun = Este torneo ya ha empezado.
refused-tournament-over = Este torneo ha terminado.
refused-tournament-full = Este torneo está lleno: admite { $most } jugadores.
refused-too-few-players = Un torneo necesita al menos dos jugadores, así que la inscripción sigue abierta.
refused-already-joined = Ya estás en este torneo.
refused-not-joined = No estás en este torneo.
refused-removed-by-organiser = Un organizador te sacó de este torneo, así que no puedes volver.
refused-no-more-pairings = Es tarde para unirse: ya empezaron las últimas partidas de este torneo.
refused-schedule-fixed = Es tarde para unirse: los cruces se fijaron al empezar este torneo.
refused-entries-closed = Es tarde para unirse: la inscripción cierra a la mitad de las rondas.
refused-rounds-paired = La ronda { $count } ya está emparejada, así que no puede haber menos rondas.
refused-nothing-to-edit = Indica qué cambiar: `name`, `starts`, `clock`, `rounds` o `minutes`.
refused-already-paused = Este torneo ya está en pausa. `/morris-tournament resume` lo reanuda.
refused-not-paused = Este torneo no está en pausa y nada lo detiene.
refused-undo-in-tournament = En un torneo no se pueden deshacer jugadas.
refused-early-draw = En un torneo se pueden ofrecer tablas cuando ambos han jugado.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** pts
tournament-sits-out = { $player } descansa: no tiene rival en esta ronda.
tournament-after-game = -# Si tienes otra partida en este torneo, te avisaré. `/morris-tournament standings tournament:{ $number }` muestra la tabla.
tournament-no-podium = **{ $name }** no tiene podio, porque nadie que pudiera ganar una medalla ha jugado una partida que cuente.
