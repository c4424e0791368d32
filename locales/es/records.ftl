### Model-written.

command-morris-export = Obtén el registro de una partida, para guardarlo o abrirlo en otro programa
command-morris-import = Pega el registro de una partida jugada en otro lugar, para reproducirla y analizarla

export-ready = El registro de la partida #{ $game }:
export-too-long = El registro de la partida #{ $game } es demasiado largo para mostrarlo, y aquí no puedo adjuntar archivos. Pídemelo por MD.

import-title = Importar una partida
import-label = El registro, o solo las jugadas
import-example = 1. d6 f4 2. d7 b4 3. d5xb4
import-done = Se importó como partida #{ $game }, solo para ti y sin puntuar.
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
record-bare-numbers = Estos números pueden ser puntos, números de jugada o segundos. Escribe coordenadas (1. d6 f4), usa la forma de PlayOK (1. 5 14 2. 2 11) o titula las dos columnas de jugadas “Blancas” y “Negras”.
record-unknown-start = La partida tiene una posición inicial que no puedo leer: “{ $text }”. Ponla en una etiqueta FEN o Position, en la notación de este bot o en la de Sanmill.
record-fits-only = { $problem } Las jugadas sí encajan en la variante { $name }. Si es esa, pon [Variant "{ $name }"] encima.
record-contradiction = La etiqueta “{ $text }” contradice una anterior.
record-unknown-result = “{ $text }” no es un resultado. Escribe 1-0, 0-1, 1/2-1/2 o *.
record-inferred-variant = El registro llama “Custom” a sus reglas. Se lee como { $name }, que encaja con sus jugadas. Si no es así, indica la variante en su etiqueta Variant.
record-columns = No sé qué columnas contienen las jugadas. Titúlalas “Blancas” y “Negras”, en ese orden, o quita las demás.
record-white-missing = Falta la jugada { $number } de las blancas antes de la de las negras.
record-variant = Esta es una partida de “{ $text }”. Solo se pueden leer el molino y sus variantes No flying, Lasker y Twelve.
record-bad-tag = “{ $text }” no es una etiqueta como [White "ada"].
record-unclosed = Aquí, “{ $text }” nunca se cierra.
record-unopened = Aquí, “{ $text }” no cierra nada.
record-wrong-result = El resultado indicado es { $text }, pero según el resto del registro es { $actual }.
record-empty = No hay ninguna partida en ese texto. Un registro se ve así: 1. d6 f4 2. d7 b4 3. d5xb4
record-too-large = Ese texto es demasiado grande: el límite es de { $most } KiB por partida.
record-too-many-moves = La partida es demasiado larga: el límite es de { $most } jugadas, contando ambos bandos.
record-too-many-tags = La partida tiene demasiadas etiquetas: el límite es de { $most }.
record-too-deep = Hay demasiadas variantes anidadas: el límite es de { $most } niveles.
