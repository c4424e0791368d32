### Model-written.

command-morris-export = Hol dir die Mitschrift einer Partie, zum Aufheben oder für ein anderes Programm
command-morris-import = Füge die Mitschrift einer anderswo gespielten Partie ein, zum Nachspielen und Analysieren

export-ready = Die Mitschrift von Partie #{ $game }:
export-too-long = Die Mitschrift von Partie #{ $game } ist zu lang zum Anzeigen, und ich darf hier keine Dateien anhängen. Frag mich per DM.

import-title = Partie importieren
import-label = Die Mitschrift oder nur die Züge
import-example = 1. d6 f4 2. d7 b4 3. d5xb4
import-done = Als Partie #{ $game } importiert, nur für dich und ungewertet.
import-dropped = Ich behalte deine letzten { $most } importierten Partien, deshalb musste #{ $game } weichen.
import-several = Dieser Text enthält { $count } Partien. Bitte importiere sie einzeln.
import-no-moves = Diese Mitschrift enthält keine Züge.

end-recorded-win = 🏆 **{ $side } gewinnt:** { $winner }, laut Mitschrift.
end-recorded-draw = 🤝 **Remis,** laut Mitschrift.
end-unrecorded = Hier endet die Mitschrift, ohne Ergebnis.
record-past-draw = Nach unseren Regeln war diese Partie bei Zug { $number } remis, nach { $most } Zügen ohne Schlagen. Sie bleibt vollständig erhalten.

record-at-line = Zeile { $line }: { $problem }
record-in-game = Partie { $game }, Zeile { $line }: { $problem }
record-bad-move = Zug { $number } ({ $side }), „{ $text }“: { $reason }
record-which-piece = Mehrere Steine können nach { $point }, also muss die Mitschrift sagen, welcher: { $choices }.
record-no-target = Die Mitschrift sagt nicht, wohin der Stein auf { $point } zieht.
record-off-board = { $text } ist kein Punkt auf dem Brett. Nur Partien auf den 24 Punkten des Mühlebretts können gelesen werden.
record-misnumbered = Zug { $expected } wäre dran, aber in der Mitschrift steht „{ $text }“. Ein Zug fehlt oder ist zu viel.
record-bare-numbers = Diese Zahlen können Punkte, Zugnummern oder Sekunden sein. Schreibe Koordinaten (1. d6 f4), nimm die Form von PlayOK (1. 5 14 2. 2 11) oder überschreibe die beiden Zugspalten mit „Weiß“ und „Schwarz“.
record-unknown-start = Die Partie hat eine Startstellung, die ich nicht lesen kann: „{ $text }“. Gib sie in einem Tag FEN oder Position an, in der Notation dieses Bots oder der von Sanmill.
record-fits-only = { $problem } Die Züge passen aber zur Variante { $name }. Wenn sie gemeint ist, schreibe [Variant "{ $name }"] darüber.
record-contradiction = Das Tag „{ $text }“ widerspricht einem früheren.
record-unknown-result = „{ $text }“ ist kein Ergebnis. Schreibe 1-0, 0-1, 1/2-1/2 oder *.
record-inferred-variant = Die Mitschrift nennt ihre Regeln „Custom“. Sie wird als { $name } gelesen, was zu ihren Zügen passt. Falls das nicht stimmt, nenne die Variante im Tag Variant.
record-columns = Ich kann nicht erkennen, welche Spalten die Züge enthalten. Überschreibe sie mit „Weiß“ und „Schwarz“, in dieser Reihenfolge, oder entferne die anderen.
record-white-missing = Vor dem Zug von Schwarz fehlt Zug { $number } von Weiß.
record-variant = Das ist eine Partie „{ $text }“. Nur Mühle und ihre Varianten No flying, Lasker und Twelve können gelesen werden.
record-bad-tag = „{ $text }“ ist kein Tag wie [White "ada"].
record-unclosed = Das „{ $text }“ hier wird nie geschlossen.
record-unopened = Das „{ $text }“ hier schließt nichts.
record-wrong-result = Als Ergebnis ist { $text } angegeben, aber aus dem Rest der Mitschrift folgt { $actual }.
record-empty = In diesem Text steht keine Partie. Eine Mitschrift sieht so aus: 1. d6 f4 2. d7 b4 3. d5xb4
record-too-large = Dieser Text ist zu groß: Erlaubt sind { $most } KiB je Partie.
record-too-many-moves = Die Partie ist zu lang: Erlaubt sind { $most } Züge für beide Seiten zusammen.
record-too-many-tags = Die Partie hat zu viele Tags: Erlaubt sind { $most }.
record-too-deep = Die Varianten sind zu tief verschachtelt: Erlaubt sind { $most } Ebenen.
