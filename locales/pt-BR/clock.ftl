### Model-written.

option-clock = Minutos+acréscimo, como 5+3, ou dias por jogada, como 3d (padrão: sem relógio)
option-rated = Se a partida conta para o rating deste servidor (padrão: não)
refused-clock = Esse relógio não é válido. Escreva 5+3 para 5 minutos (de 1 a 180) e mais 3 segundos por jogada (de 0 a 180), ou 3d para 3 dias por jogada (de 1 a 14). 10, 5 min e 12h também servem.
clock-minutes = { $minutes } min para cada, mais { $increment } s por jogada
clock-days = { $days ->
    [one] { $days } dia por jogada
   *[other] { $days } dias por jogada
    }
clock-hours = { $hours } horas por jogada
challenge-clock = ⏱️ Relógio: { $clock }.
clock-first-move = A partida é cancelada { $when } se as { $side } não jogarem.
clock-running = O tempo das { $side } acaba { $when }.
clock-both = ⏱️ { $clock } · ⚪ { $white } · ⚫ { $black }
end-time = 🏆 **Vitória das { $side }:** { $winner }. O tempo das { $loser } acabou.
notice-reminder = Partida #{ $game }: { $player }, é a sua vez contra { $opponent }.
notice-warning = Partida #{ $game }: { $player }, seu tempo para jogar contra { $opponent } acaba { $when }.
alert-begun = Partida #{ $game }: { $player }, sua partida contra { $opponent } começou.
alert-ended = Partida #{ $game }: { $player }, sua partida contra { $opponent } terminou. { $ending }
notice-no-board = Veja com `/morris board`.
