analysis-title = Analyse
analysis-open = Stellung analysieren
analysis-board = Analysebrett
analysis-blurb = Stellung aufbauen, Züge vergleichen.
analysis-moves = Alle Züge
analysis-only-move = Einziger Zug
analysis-edit = Ändern
analysis-play-on = Ausspielen
analysis-play-on-text = Wähle, wer ab hier spielt. Die Partie wird gespeichert, zählt aber nicht für die Statistik.
error-bad-address = Die Stellung in der Adresse ist unvollständig. Wurde der ganze Link kopiert?

edit-title = Stellung aufbauen
edit-analyse = Analysieren
edit-rules = Regeln
edit-to-move = Am Zug
