### Model-written.

option-clock = Minutos+incremento, como 5+3, o días por jugada, como 3d (por defecto: sin reloj)
option-rated = Si la partida cuenta para la puntuación de este servidor (por defecto: no)
refused-clock = Ese reloj no es válido. Escribe 5+3 para 5 minutos (de 1 a 180) y 3 segundos más por jugada (de 0 a 180), o 3d para 3 días por jugada (de 1 a 14). También valen 10, 5 min y 12h.
clock-minutes = { $minutes } min por bando, más { $increment } s por jugada
clock-days = { $days ->
    [one] 1 día por jugada
   *[other] { $days } días por jugada
    }
clock-hours = { $hours } horas por jugada
challenge-clock = ⏱️ Reloj: { $clock }.
clock-first-move = La partida se cancela { $when } si las { $side } no juegan.
clock-running = Las { $side } se quedan sin tiempo { $when }.
clock-both = ⏱️ { $clock } · ⚪ { $white } · ⚫ { $black }
end-time = 🏆 **Ganan { $side }:** { $winner }. Las { $loser } se quedaron sin tiempo.
notice-reminder = Partida #{ $game }: { $player }, es tu turno contra { $opponent }.
notice-warning = Partida #{ $game }: { $player }, tu tiempo para jugar contra { $opponent } se agota { $when }.
alert-begun = Partida #{ $game }: { $player }, tu partida contra { $opponent } ha comenzado.
alert-ended = Partida #{ $game }: { $player }, tu partida contra { $opponent } terminó. { $ending }
notice-no-board = `/morris board` muestra la partida.
