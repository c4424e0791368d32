### Model-written.

picture-computer = Computadora
picture-move = Jugada { $number }
picture-per-move = { $clock }/jugada
picture-won = Ganan { $side }
picture-drawn = Tablas
picture-no-result = Sin resultado
picture-evaluation = Quién iba mejor
picture-evaluation-caption = Por jugada; más alto, mejor para Blancas
picture-grid = Resultados entre los jugadores
picture-crosstable = Resultado por ronda, sobre el número del rival
picture-bracket = Eliminatoria: quien gana avanza a la derecha
card-caption = Juego del molino
card-won = Victorias
card-drawn = Tablas
card-lost = Derrotas
card-helped = Ganadas con ayuda
card-rating = Puntuación
card-place = Puesto
card-step = Escalón Adaptativo
card-tournaments = Torneos ganados
card-rated-games = Partidas puntuadas
card-adaptive-games = Partidas contra Adaptativo
