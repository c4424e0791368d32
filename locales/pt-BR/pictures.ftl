### Model-written.

picture-computer = Computador
picture-move = Jogada { $number }
picture-per-move = { $clock }/jogada
picture-won = { $side } vencem
picture-drawn = Empate
picture-no-result = Sem resultado
picture-evaluation = Quem estava melhor
picture-evaluation-caption = Por jogada; mais alto, melhor para as Brancas
picture-grid = Resultados entre os jogadores
picture-crosstable = Resultado por rodada, sobre o número do adversário
picture-bracket = Mata-mata: quem vence avança para a direita
card-caption = Trilha
card-won = Vitórias
card-drawn = Empates
card-lost = Derrotas
card-helped = Vitórias com ajuda
card-rating = Rating
card-place = Posição
card-step = Degrau Adaptativo
card-tournaments = Torneios vencidos
card-rated-games = Partidas ranqueadas
card-adaptive-games = Partidas contra o Adaptativo
