### Tournaments.

command-morris-tournament = Organizar y seguir torneos
command-morris-tournament-create = Abrir la inscripción de un torneo en este canal (organizadores)
command-morris-tournament-standings = Ver los jugadores y la clasificación de un torneo
command-morris-tournament-list = Listar los torneos de este servidor
command-morris-tournament-cancel = Cancelar un torneo (organizadores)
command-morris-tournament-remove = Sacar a alguien de un torneo definitivamente (organizadores)
command-morris-tournament-export = Obtener las partidas y el cuadro de un torneo en archivos (organizadores)
option-tournament-name = El nombre del torneo
option-tournament-format = Swiss: unas rondas (por defecto). Round robin: todos contra todos. Arena: por tiempo
option-tournament-clock = Minutos+incremento, o días por jugada como 3d para una liga (por defecto: 5+3)
option-tournament-rounds = Solo Swiss: cuántas rondas (por defecto: según el número de jugadores)
option-tournament-minutes = Solo Arena: cuánto dura (por defecto: 30)
option-tournament-starts = Como 20m, 19:30 UTC+1 o 2027-01-08 19:30 (por defecto: al pulsar Empezar)
option-tournament-rated = Si sus partidas puntúan en este servidor (por defecto: no)
option-tournament-tournament = El nombre o el número del torneo (sin indicar: el actual)
option-tournament-player = El jugador, que también pierde la partida que esté jugando

## The card. $when is a time that Discord writes, such as "in 4 minutes".

button-join = Unirse
button-leave = Salir
button-start = Empezar
button-standings = Clasificación
tournament-number = Torneo { $number }
tournament-format = { $format ->
    [round-robin] Todos contra todos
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
    [arena] Entra y sal cuando quieras: vuelves a jugar en cuanto haya alguien libre.
   *[swiss] En cada ronda juegas con alguien de puntos parecidos. Nadie queda eliminado.
} Te aviso para cada partida.
tournament-round = **Ronda { $round } de { $total }** · Partidas en juego: { $games }
tournament-next-round = La **ronda { $round } de { $total }** empieza { $when }.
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
tournament-scoring = -# Ganar vale 1 y empatar ½. Desempata BH (Buchholz: los puntos de tus rivales) y luego SB (Sonneborn-Berger: lo mismo, según tus resultados).
tournament-own = Estás en el puesto { $rank } de { $players }. Tus puntos: { $points }.

## Remarks after a name in the standings

tournament-playing = jugando
tournament-late = llegó tarde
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
clock-first-move-or-forfeit = Las { $side } tienen { $left } para su primera jugada; si no, pierden { $when }.
end-no-show = 🏆 **Ganan { $side }:** { $winner }. Las { $loser } no se presentaron. La partida no puntúa.
end-forfeit = 🏆 **Ganan { $side }:** { $winner }. Las { $loser } ceden el punto. La partida no puntúa.

## The end

tournament-podium = 🏆 **{ $name }** ha terminado. El podio:
tournament-podium-note = -# `/morris-tournament standings tournament:{ $number }` muestra a todos, con los desempates.
stats-tournaments = **Torneos:** jugados { $total }, ganados { $won }, en el podio { $count }

## Private answers

tournament-joined = Te has unido a **{ $name }**. Te avisaré cuando empiece una partida tuya.
tournament-joined-late = Te has unido a **{ $name }** y juegas desde la próxima ronda. Te avisaré entonces.
tournament-left = Has salido de **{ $name }**.
tournament-left-late = Has salido de **{ $name }** y no tendrás más partidas. Una ya empezada sigue contando. Con **Unirse** vuelves con tus puntos.
tournament-started = **{ $name }** ha empezado. Desde ahora yo emparejo y publico los tableros.
tournament-removed = { $player } queda fuera de **{ $name }** y no puede volver. Sus partidas terminadas se mantienen.
tournament-not-entered = { $player } no está en **{ $name }**.
tournament-cancel-question = ¿Cancelar **{ $name }**? No habrá podio. Las partidas en las que ambos ya jugaron siguen, y las demás se cancelan.
tournament-cancelled = **{ $name }** está cancelado.
tournament-goes-on = **{ $name }** sigue adelante.
tournament-list = **Torneos en este servidor:** { $count }
tournament-stage = { $stage ->
    [sign-up] inscripción abierta
    [running] en curso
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
refused-rounds = `rounds` es solo para Swiss, de 1 a { $most }. Un Round robin tiene las que necesita, y una arena usa `minutes`.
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
refused-schedule-fixed = Es tarde para unirse: el calendario de un todos contra todos se fija al empezar.
refused-undo-in-tournament = En un torneo no se pueden deshacer jugadas.
refused-early-draw = En un torneo se pueden ofrecer tablas cuando ambos han jugado.

## Standings and results

tournament-row = `{ $rank }.` { $player } · **{ $points }** pts
tournament-sits-out = { $player } descansa: no tiene rival en esta ronda.
tournament-after-game = -# Si tienes otra partida en este torneo, te avisaré. `/morris-tournament standings tournament:{ $number }` muestra la tabla.
tournament-no-podium = **{ $name }** ya no tiene podio, porque ninguna de sus partidas tiene resultado.
