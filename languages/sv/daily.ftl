daily-title = Dagens parti
daily-of = Dagens parti, { $date }
daily-about = Ett parti Yahtzee där alla får samma slag i dag. Bara första försöket räknas, utan tips och utan att ångra.
daily-blurb = Samma slag för alla
daily-advice = Dagens parti: alla får samma slag.
daily-together = Dagens parti: välj spelare
daily-so-far = Har spelat i dag
daily-again = För { $names } är det här ett andra försök, och bara träning.
daily-another = Annat parti
daily-at-home = Fler som spelat här
daily-unfinished = Inte klart
daily-for-practice = Som träning
daily-streak =
    { $days ->
        [one] 1 dag
       *[other] { $days } dagar
    } i rad
daily-expert = Expert, samma slag · { $share } bästa drag
daily-share-title = Hotseat, dagens parti { $date }
daily-copy = Kopiera till en vän
daily-copied = Kopierat
daily-copy-by-hand = Markera och kopiera
daily-undo-title = Ångra draget?
daily-help-spoils = Då blir dagens parti bara träning för { $name }. Det räknas inte, och sviten bryts.
