arena-title = Arena
arena-blurb = Erst zur besten Waffe, dann zum Kampf: klassisch oder im Turnier.
arena-rules-classic = Klassisch
arena-about-classic = Taktik ohne Würfel.
arena-rules-tournament = Turnier
arena-about-tournament = Erst zur Mitte, dann einen Hieb wagen.
arena-rules-skills = Turnier mit Talenten
arena-plain-shield = Nur Schild
arena-plain-shield-hint = Der Schild halbiert den nächsten Angriff auf dich.
arena-riposte = Konter
arena-riposte-hint = Ein Treffer auf den Schild verdoppelt deinen nächsten Angriff.
arena-battle-options = Kampf
arena-skills = Waffentalente
arena-skills-hint = Jede Waffe kann etwas, das keine andere kann.
arena-no-skills = Einfache Waffen
arena-no-skills-hint = Nur der Schaden unterscheidet die Waffen.
arena-fair = Faire Karte
arena-fair-classic = Niemand kann den Sieg erzwingen.
arena-fair-tournament = Beide Ritter haben gute Chancen.
arena-any-deal = Jede Karte
arena-any-deal-hint = Ein Ritter kann von Anfang an klar vorn sein.
arena-expert-note = Der Experte macht keine Fehler: Auf einer fairen Karte ist höchstens ein Remis drin.
arena-unfair = Es fand sich keine faire Karte. Ein Ritter kann klar vorn sein.
arena-size = Felder pro Seite
arena-blocked = Mauern
arena-blocked-usual = Wie üblich
arena-weapons = Waffen auf der Karte
arena-draw-after = Runden bis zum Remis
arena-draw-after-hint = Leer heißt: nie.
arena-trumpet-after = Runden bis zur Fanfare
arena-never = Nie

arena-lessons-both = In jeder Partie
arena-handicap = Mehr Leben, bis zu { $max }
arena-glance-classic = Zieh bis zu 3 Felder geradeaus und hol dir eine stärkere Waffe. Tritt neben den Gegner, dann schlägst du zuerst zu.
arena-glance-tournament = Zieh bis zu 3 Felder geradeaus, zu einer starken Waffe und zur Mitte. Nach der Fanfare schlägt zuerst zu, wer der Mitte näher ist.
arena-glance-skills = Zieh bis zu 3 Felder geradeaus, zu einer Waffe und zur Mitte. Jede Waffe hat ein Talent: Tipp sie an.
arena-lesson-walk = Ihr zieht abwechselnd 1, 2 oder 3 Felder geradeaus. Mauern versperren den Weg.
arena-lesson-swap = Ziehst du auf oder über eine Waffe, tauschst du deine gegen sie. Die Zahl ist ihr Schaden.
arena-lesson-contact = Tritt neben den anderen Ritter: Der Kampf beginnt, und du schlägst zuerst zu. Beide haben 100 Leben. Wer auf 0 fällt, verliert.
arena-lesson-shield = Ein Angriff macht den Schaden deiner Waffe. Bei der Abwehr halbiert dein Schild den nächsten Angriff auf dich.
arena-lesson-riposte = Spielt ihr mit Konter, verdoppelt ein Treffer auf deinen Schild außerdem deinen nächsten Angriff.
arena-lesson-draw = Sind die Runden um, bevor sich die Ritter treffen, endet die Partie remis.
arena-lesson-trumpet = Sind die Runden um, ruft die Fanfare zum Kampf. Zuerst schlägt zu, wer der sandigen Mitte näher ist, bei Gleichstand, wer angefangen hat. Auf einem Feld mit „!“ kannst du schon vorher angegriffen werden.
arena-lesson-swing = Ein Angriff trifft immer. Beim Wuchthieb wird gewürfelt: 4, 5 oder 6 trifft doppelt, auch am Schild vorbei. 1, 2 oder 3 geht daneben.
arena-lesson-fourfold = Bei der Abwehr halbiert dein Schild einen Angriff. Dein nächster Schlag zählt doppelt, ein Wuchthieb also vierfach oder gar nicht.
arena-lesson-duel = Dolch gegen Dolch ist ein Duell: Jeder Schlag zählt dreifach.
arena-lesson-charge = Der Speer schlägt immer zuerst zu. Nach der Abwehr trifft er vierfach statt doppelt. Er besiegt die Axt.
arena-lesson-parry = Mit dem Schwert halbiert dein Schild auch Wuchthiebe. Es besiegt den Speer.
arena-lesson-sweep = Der Wuchthieb der Axt trifft auch bei einer 3. Sie besiegt den Hammer.
arena-lesson-smash = Gegen den Hammer hilft kein Schild. Er besiegt das Schwert.

arena-weapon-dagger = Dolch
arena-weapon-spear = Speer
arena-weapon-sword = Schwert
arena-weapon-axe = Axt
arena-weapon-hammer = Hammer
arena-word-dagger = den Dolch
arena-word-spear = den Speer
arena-word-sword = das Schwert
arena-word-axe = die Axt
arena-word-hammer = den Hammer
arena-skill-duel = ×3 gegen einen Dolch
arena-call-duel = Duell!
arena-skill-charge = Erster Schlag, ×4 nach Abwehr
arena-call-charge = Ansturm!
arena-skill-parry = Schild halbiert auch Wuchthiebe
arena-call-parry = Pariert!
arena-skill-sweep = Wuchthieb trifft ab 3
arena-call-sweep = Wirbel!
arena-skill-smash = Durchschlägt Schilde
arena-call-smash = Rums!

arena-map = Karte
arena-wall = Mauer
arena-life = Leben
arena-damage = { $damage } Schaden
arena-blows =
    { $blows ->
        [one] 1 Schlag zum Sieg
       *[other] { $blows } Schläge zum Sieg
    }
arena-attacks =
    { $blows ->
        [one] 1 Angriff zum Sieg
       *[other] { $blows } Angriffe zum Sieg
    }
arena-rounds =
    { $rounds ->
        [0] Keine Runde mehr
        [one] Letzte Runde
       *[other] Noch { $rounds } Runden
    }
arena-trumpet-in =
    { $rounds ->
        [0] Die Runden sind um
        [one] Letzte Runde, dann Fanfare
       *[other] Fanfare in { $rounds } Runden
    }
arena-first = Zuerst:
arena-middle = die Mitte
arena-steps =
    { $steps ->
        [0] In der Mitte
        [one] 1 Schritt zur Mitte
       *[other] { $steps } Schritte zur Mitte
    }
arena-no-limit = Runden unbegrenzt
arena-other-reach = Züge des Gegners
arena-reach-hidden = Die Züge des Gegners sind ausgeblendet.
arena-in-other-reach = in Reichweite des Gegners
arena-tap-again = Noch einmal tippen.
arena-prompt-classic = Wähle ein markiertes Feld.
arena-prompt-tournament = Hol dir eine gute Waffe und geh zur Mitte.
arena-prompt-last = Dein letzter Zug! Ab zur Mitte.
arena-out-of-reach = Da kommst du nicht hin. Wähle ein markiertes Feld.
arena-route = Dann hast du { $weapon } ({ $damage }).
arena-route-battle = Zum Kampf! Du hast { $weapon } ({ $damage }).
arena-route-exposed = Angreifbar! Du hast { $weapon } ({ $damage }).
arena-route-weaker = Vorsicht, du hast nur { $weapon } ({ $damage })!
arena-weapon-with-skill = { $weapon } ({ $damage }): { $skill }.
arena-route-first = Käme dann die Fanfare, hätte { $name } den ersten Schlag.
arena-route-trumpet = Dann ertönt die Fanfare, und { $name } schlägt zuerst zu.
arena-attack = Angriff
arena-attack-odds = { $damage } Schaden, sicher
arena-swing = Wuchthieb
arena-swing-odds = { $damage } Schaden bei { $faces } ({ $odds })
arena-about-roll = { $name } holt aus: { $odds }.
arena-defend = Abwehr
arena-defend-halves = halbiert einen Angriff
arena-defend-riposte = halbiert, dann Konter ×2
arena-defend-doubles =
    { $guard ->
        [nothing] {""}
        [everything] halbiert jeden Schlag,{" "}
       *[attacks] halbiert Angriff,{" "}
    }dein Schlag ×{ $factor }
arena-play-out = Auskämpfen
arena-doubled = Schlag ×{ $factor }
arena-shield-up = Schild oben
arena-riposte-ready = Konter ×2
arena-outcome = Sieg mit { $life } Leben.
arena-outcome-draw = Die Runden waren um, bevor sich die Ritter trafen.

arena-event-walked = { $name } zieht nach { $cell }.
arena-event-swapped = Tauscht { $dropped } gegen { $taken } ({ $damage }).
arena-event-met = { $name } eröffnet den Kampf!
arena-event-charged = Doch { $name } hat den Speer und schlägt zuerst zu!
arena-event-attacked =
    { $how ->
        [riposte] { $name } kontert: { $damage } Schaden.
        [doubled] { $name } trifft doppelt: { $damage } Schaden.
       *[plain] { $name } trifft: { $damage } Schaden.
    }
arena-event-hurt = { $target } hat { $life } Leben.
arena-event-shielded = Der Schild fängt die Hälfte ab, { $target } hat noch { $life } Leben.
arena-event-defended = { $name } hebt den Schild.
arena-event-riposte-ready = Der nächste Angriff von { $name } zählt doppelt.
arena-event-wound-up = { $name } hebt den Schild, der nächste Schlag zählt { $factor ->
        [4] vierfach
       *[2] doppelt
    }.
arena-event-trumpet = Die Fanfare ertönt, die Ritter ziehen zur Mitte! { $name } war näher und schlägt zuerst zu.
arena-event-trumpet-tie = Die Fanfare ertönt, die Ritter ziehen zur Mitte! Beide waren gleich nah. { $name } hat angefangen und schlägt darum zuerst zu.
arena-event-miss = { $name } holt aus, würfelt eine { $face } und haut daneben!
arena-event-hit = { $name } holt aus, würfelt eine { $face } und trifft: { $damage } Schaden!
arena-event-fourfold = { $name } holt aus, würfelt eine { $face } und trifft vierfach: { $damage } Schaden!
arena-event-resigned = { $name } gibt auf.
arena-event-played-out = Die Ritter kämpfen bis zum Ende.
arena-event-draw-agreed = Die Ritter vereinbaren Remis.

arena-shout-trumpet = Zum Kampf!
arena-shout-miss = Daneben!
arena-shout-fourfold = Vierfach!
arena-news-trumpet = { $name } war näher und schlägt zuerst zu!
arena-news-tie = Gleich nah! { $name } fing an und schlägt zuerst zu.
arena-news-charged = { $name } hat den Speer und schlägt zuerst zu!
arena-news-attacked = { $name } greift an: { $damage } Schaden.
arena-news-shielded = { $name } trifft den Schild: { $damage } Schaden.
arena-news-defended = { $name } wehrt ab und holt { $factor ->
        [4] vierfach
       *[2] doppelt
    } aus …
arena-news-miss = { $name } haut daneben!
arena-news-hit = { $name } trifft mit Wucht: { $damage } Schaden!
arena-news-fourfold = { $name } trifft vierfach: { $damage } Schaden!

arena-refusal-distance = Ein Zug geht 1 bis { $max } Felder weit.
arena-refusal-off-the-map = Dieser Zug führt über den Rand der Karte.
arena-refusal-blocked = { $cell } ist versperrt.
arena-refusal-past-the-battle = Der Zug muss auf { $cell } enden, dort beginnt der Kampf.
arena-refusal-no-battle-yet = Der Kampf hat noch nicht begonnen.
arena-refusal-in-battle = Der Kampf hat schon begonnen.
arena-refusal-shield-up = Der Schild ist schon oben.
arena-refusal-in-tournament-battle = Der Kampf hat schon begonnen.
arena-refusal-no-swing = Den Wuchthieb gibt es nur im Turnier.
arena-refusal-no-draws = Im Turnier gibt es kein Remis.
arena-refusal-not-decided = Der Würfel kann diesen Kampf noch entscheiden.

arena-keys-swing = Wuchthieb, im Turnier
arena-keys-play-out = Auskämpfen, wenn der Ausgang feststeht
arena-keys-return-match = Rückspiel, nach der Partie
arena-keys-cursor = Auf ein Feld zeigen
arena-keys-move = Dorthin ziehen
arena-left = { $cells } nach links
arena-right = { $cells } nach rechts
arena-up = { $cells } nach oben
arena-down = { $cells } nach unten
arena-underfoot = auf deinem Feld
arena-position-held = hat { $weapon } ({ $damage })
arena-position-life = { $life } Leben
arena-position-walls = Mauern in der Nähe: { $cells }.
arena-position-middle = Die Mitte liegt auf { $cells }: { $way }.
arena-position-first = Käme jetzt die Fanfare, hätte { $name } den ersten Schlag.
arena-position-reach = In Reichweite: { $cells }.

arena-plan-walk = Zug nach { $to }
arena-plan-attack = Angriff
arena-plan-defend = Abwehr
arena-plan-swing = Wuchthieb
arena-plan-concede = Partie beenden

arena-why-line =
    Mit { $side ->
        [better] { $better }
       *[worse] { $worse }
    } hast du { $own } gegen { $other }, und { $first ->
        [you] du schlägst
       *[they] dein Gegner schlägt
    } zuerst zu{ $moral ->
        [punished] : So verlierst du
        [wins] : So gewinnst du
        [own-weapon] : Besser, du hast { $wanted }
        [other-weapon] : Besser, du kämpfst gegen { $wanted }
        [first-blow] : Auf diesen ersten Schlag kommt es an
       *[none] {""}
    }.
arena-why-no-battle =
    Mit { $side ->
        [better] { $better }
       *[worse] { $worse }
    } kann niemand den Sieg erzwingen.
arena-why-alike = { $worse } endet genauso.
arena-why-finishes = Ein Angriff trifft immer, und mit { $damage } Schaden beendet er den Kampf.
arena-why-ahead = Angriffe bis zum Sieg: du { $own }, dein Gegner { $other }. Du bist dran, also bleibst du mit sicheren { $damage } Schaden vorn.
arena-why-sure-blow = Ein Angriff trifft immer. Dein Gegner hat dann nur noch { $leaves } Leben, und du hast es danach leichter.
arena-why-knockout = Trifft der Wuchthieb, macht er { $damage } Schaden, und du gewinnst sofort. Das schafft kein anderer Zug.
arena-why-past-the-shield = Der Schild deines Gegners halbiert einen Angriff, aber keinen Wuchthieb. Trifft der, macht er { $damage } Schaden.
arena-why-behind = Angriffe bis zum Sieg: du { $own }, dein Gegner nur { $other }. Du musst also etwas wagen: Trifft der Wuchthieb, macht er { $damage } Schaden.
arena-why-big-blow = Trifft der Wuchthieb, macht er { $damage } Schaden, und dein Gegner hat nur noch { $leaves } Leben. Das ist das Risiko wert.
arena-why-survives = Der nächste Angriff würde dich mit { $unshielded } Schaden besiegen. Hinter dem Schild verlierst du nur { $reply }.
arena-why-shield = Der Schild senkt den nächsten Angriff von { $unshielded } auf { $reply }, und deiner macht danach { $damage } Schaden.
arena-why-riposte = Der Schild senkt den nächsten Angriff von { $unshielded } auf { $reply }, und dein Konter macht { $damage } Schaden.
arena-why-waits = Warten hinter dem Schild lohnt sich: Der Angriff deines Gegners macht nur { $reply } Schaden, deiner danach { $damage }.
arena-why-winds-up = Gegen den Hammer hilft kein Schild, doch die { $reply } Schaden lohnen sich: Dein Angriff macht danach { $damage }.
arena-why-you = Du
arena-why-they = Gegner
arena-why-first-blow = Erster Schlag
arena-why-hits = Trifft
arena-why-their-life = Gegnerleben
arena-why-next-attack = Dein nächster Angriff
arena-why-reply = Gegenangriff

arena-spot-walking-into-danger = In die Gefahr gelaufen
arena-spot-missing-wins = Sieg verpasst
arena-spot-losing-the-weapons = Wettlauf um die Waffen verloren
arena-spot-losing-the-first-blow = Ersten Schlag verschenkt
arena-spot-swinging-too-much = Zu viele Wuchthiebe
arena-spot-swinging-too-little = Zu wenige Wuchthiebe
arena-spot-misusing-the-shield = Schild falsch genutzt
arena-puzzle-blurb = Finde den Sieg in 3 Zügen.

arena-edit-palette = Was auf die Karte kommt
arena-edit-wall = Mauer
arena-edit-erase = Löschen
arena-edit-width = Spalten
arena-edit-height = Reihen
arena-edit-rounds = Runden übrig
arena-edit-weapon = Waffe
arena-edit-shield = Schild oben
arena-edit-riposte = Schlag verdoppelt
arena-edit-deal = Neue Karte
arena-edit-clear = Leeren
arena-edit-save = Als Datei speichern
arena-edit-saved = Die Karte ist gespeichert.
arena-map-kind = Hotseat-Karte
arena-refusal-size = Eine Karte hat { $min } bis { $max } Felder pro Seite.
arena-refusal-outside = { $cell } liegt außerhalb der Karte. Versetze den Ritter, der dort steht.
arena-refusal-in-a-wall = Auf { $cell } ist eine Mauer, dort kann nichts stehen oder liegen.
arena-refusal-same-cell = Beide Ritter stehen auf { $cell }.
arena-refusal-cut-off = Mauern trennen { $cell } vom Rest der Karte.
arena-refusal-twice = { $weapon }: Diese Waffe gibt es nur einmal, in der Hand oder am Boden.
arena-refusal-daggers = Jeder Ritter beginnt mit einem Dolch, also gibt es 2 oder 3 davon, in der Hand oder am Boden. Hier: { $count }.
arena-refusal-life = Spieler { $seat } muss 1 bis { $max } Leben haben.
arena-refusal-before-the-battle = Bis die Ritter nebeneinanderstehen, haben sie volles Leben und keinen Schild.
arena-refusal-no-ripostes = Nach diesen Regeln wird kein Schlag verdoppelt.
arena-refusal-rounds = Es können 0 bis { $max } Runden übrig sein.
arena-refusal-not-an-opening = Eine Kartendatei enthält den Anfang einer Partie: Die Ritter stehen getrennt und auf keiner Waffe.
