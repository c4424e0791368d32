tournament-crosstable-alt = El cuadro de los primeros { $count } de { $total } jugadores: una fila para cada uno, con cada resultado, la fila del rival y el total.
tournament-crosstable-key = En el cuadro, 3w1 es una victoria con Blancas contra la fila 3, y 3b½ un empate con Negras. + y - son puntos sin jugar, y * no tiene resultado. Un resultado entre [ ] no cuenta. Un apóstrofo delante de un nombre evita que la hoja de cálculo lo cambie.
tournament-bracket-alt = El cuadro eliminatorio de { $count } jugadores, con los cabezas de serie, el marcador y el ganador de cada cruce. Ronda { $round }:

results-bye = descansa
results-player = Jugador { $number }
results-row = Fila
results-place = Puesto
results-name = Nombre
results-points = Puntos
results-round = Ronda { $number }
results-against = Contra { $number }
results-game = Partida { $number }
tournament-games-elsewhere = Para obtener sus partidas, usa este comando en { $channel }.
