analysis-title = Analys
analysis-open = Analysera ställningen
analysis-board = Analysbräde
analysis-blurb = Se vad varje drag är värt, i valfritt läge.
analysis-moves = Alla drag
analysis-only-move = Enda draget
analysis-edit = Ändra
analysis-play-on = Fortsätt
analysis-play-on-text = Välj vilka som spelar härifrån. Partiet sparas, men räknas inte i statistiken.
error-bad-address = Ställningen i adressen är ofullständig. Kom hela länken med?

edit-title = Egen ställning
edit-analyse = Analysera
edit-rules = Regler
edit-to-move = Vems tur
