### Club life: seasons, the bot's one channel, the daily puzzle, the list of bans, and exports.

command-morris-admin-end-all = Terminar todas las partidas y desafíos de un miembro en este servidor
command-morris-admin-bans = Listar quién tiene prohibido jugar
command-morris-admin-season = Empezar una nueva temporada y conservar la tabla anterior
command-morris-admin-export = Obtener las partidas públicas de este servidor en un archivo
option-admin-channel = Limitar mis publicaciones a este canal y sus hilos
option-admin-any-channel = Dejarme publicar otra vez en cualquier canal
option-admin-daily-puzzle = Publicar el problema diario aquí, o en mi canal fijo si lo tengo
option-admin-loses = El miembro pierde cada partida (por defecto: se anulan)
option-admin-after = Solo las partidas con un número mayor
option-season = El número de una temporada anterior (por defecto: la actual)

## One channel

settings-channel = Publicaciones: **solo en** { $channel }
settings-channel-needs = -# No puedo comprobar ese canal desde aquí: allí necesito Ver canal, Enviar mensajes y Adjuntar archivos.
settings-any-channel = Publicaciones: **en cualquier canal**
note-elsewhere = -# Solo tú ves esto: en este servidor solo publico en { $channel }.
refused-elsewhere = En este servidor solo publico en { $channel }. Hazlo allí, por favor.

## The daily puzzle

settings-puzzle = Problema diario: **se publica en** { $channel }, a medianoche UTC
settings-no-puzzle = Problema diario: **no se publica**
puzzle-title-daily = 🧩 **Problema diario** (n.º { $number }) · { $difficulty }
puzzle-button-solve = Resolver en privado

## Seasons

season-question = ¿Terminar la temporada { $number } y empezar la siguiente? Todas las puntuaciones empiezan de nuevo, y las partidas en curso cuentan para la nueva. La tabla anterior se conserva. No se puede deshacer.
season-begun = Ha empezado la temporada { $number }. `/morris leaderboard season:{ $last }` muestra la tabla anterior.
season-kept = La temporada { $number } continúa.
season-current = Temporada { $number }. La opción `season` muestra las anteriores.
season-past = Temporada { $number }, terminada el { $when }.
season-empty = Nadie terminó en ella una partida puntuada.
season-unknown = Esa temporada no existe: este servidor va por la { $number }.

## Bans, ending games and exports

bans-title = { $count ->
    [0] Nadie tiene prohibido jugar aquí.
   *[other] **Tienen prohibido jugar aquí: { $count }**
}
bans-forgotten = Sin nombre, porque pidieron ser olvidados: { $count }. `unban` también funciona con ellos.
ended-none = { $member } no tiene partidas ni desafíos en marcha en este servidor.
ended-as-void = Las partidas de { $member } aquí quedan anuladas, y sus desafíos cancelados: { $games }.
ended-as-losses = { $member } pierde sus partidas aquí, y sus desafíos quedan cancelados: { $games }.
export-games = { $games ->
    [0] No hay partidas que exportar.
   *[other] Partidas en este archivo: { $games }.
}
export-rest = No caben más en un archivo. `/morris-admin export after:{ $number }` da las siguientes.
file-not-sent = Discord no aceptó el archivo. Prueba en un canal donde pueda adjuntar archivos.
