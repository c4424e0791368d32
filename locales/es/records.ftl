### Model-written.

command-morris-export = Obtén el registro de una partida, para guardarlo o abrirlo en otro programa
command-morris-import = Pega el registro de una partida jugada en otro lugar, para reproducirla y analizarla

export-ready = El registro de la partida #{ $game }:
export-too-long = El registro de la partida #{ $game } es demasiado largo para mostrarlo, y aquí no puedo adjuntar archivos. Pídemelo por MD.

import-title = Importar una partida
import-label = El registro, o solo las jugadas
import-example = 1. d6 f4 2. d7 b4 3. d5xb4
import-done = Se importó como partida #{ $game }, solo para ti y sin puntuar. Prueba `/morris replay game:{ $game }` o `/morris review game:{ $game }`.
import-dropped = Guardo tus últimas { $most } partidas importadas, así que quité la #{ $game } para hacer espacio.
import-several = Ese texto contiene { $count } partidas. Impórtalas de una en una.
import-no-moves = Ese registro no tiene jugadas.

end-recorded-win = 🏆 **Ganan { $side }:** { $winner }, según el registro.
end-recorded-draw = 🤝 **Tablas,** según el registro.
end-unrecorded = El registro termina aquí, sin resultado.
record-past-draw = Según nuestras reglas, esta partida terminó en tablas en la jugada { $number }, tras { $most } jugadas sin captura. Se conserva entera.

record-at-line = Línea { $line }: { $problem }
record-in-game = Partida { $game }, línea { $line }: { $problem }
record-bad-move = Jugada { $number } ({ $side }), “{ $text }”: { $reason }
record-which-piece = Varias fichas pueden ir a { $point }, así que el registro debe decir cuál: { $choices }.
record-no-target = El registro no dice adónde va la ficha de { $point }.
record-off-board = { $text } no es un punto del tablero. Solo se pueden leer partidas sobre los 24 puntos del juego del molino.
record-misnumbered = Toca la jugada { $expected }, pero el registro dice “{ $text }”. Falta o sobra una jugada.
record-number-or-point = “{ $text }” puede ser un número de jugada o un punto de PlayOK. Pon un punto tras cada número de jugada y escribe todas las jugadas de la misma forma: 1. d6 f4
record-columns = No sé qué columnas contienen las jugadas. Titúlalas “Blancas” y “Negras”, en ese orden, o quita las demás.
record-white-missing = Falta la jugada { $number } de las blancas antes de la de las negras.
record-variant = Esta es una partida de “{ $text }”. Solo se pueden leer el molino y sus variantes No flying, Lasker y Twelve.
record-bad-tag = “{ $text }” no es una etiqueta como [White "ada"].
record-unclosed = Aquí, “{ $text }” nunca se cierra.
record-unopened = Aquí, “{ $text }” no cierra nada.
record-wrong-result = El resultado indicado es { $text }, pero según el resto del registro es { $actual }.
record-empty = No hay ninguna partida en ese texto. Un registro se ve así: 1. d6 f4 2. d7 b4 3. d5xb4
record-too-large = Ese texto es demasiado grande: el límite es de { $most } KiB.
record-too-many-moves = La partida es demasiado larga: el límite es de { $most } jugadas, contando ambos bandos.
record-too-many-tags = La partida tiene demasiadas etiquetas: el límite es de { $most }.
record-too-deep = Hay demasiadas variantes anidadas: el límite es de { $most } niveles.
