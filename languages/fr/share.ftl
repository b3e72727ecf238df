share = Partager
share-link =
    { $kind ->
        [position] Toute la position tient dans ce lien.
        [puzzle] Toute l’énigme tient dans ce lien.
        [card] Toute la feuille tient dans ce lien.
       *[game] Toute la partie tient dans ce lien.
    } Rien n’est mis en ligne.
share-code =
    { $kind ->
        [position] Toute la position tient dans ce code.
        [puzzle] Toute l’énigme tient dans ce code.
        [card] Toute la feuille tient dans ce code.
       *[game] Toute la partie tient dans ce code.
    } Pour l’ouvrir dans Hotseat : Historique, puis Ouvrir un lien.
share-gives-dice = Une partie continuée à partir de là ne compte pas pour les records.
share-field = À envoyer
share-qr = QR code du lien
share-copy = Copier
share-copied = Copié.
share-copy-by-hand = Le texte est sélectionné : copiez-le.
share-send = Envoyer
share-set-site = En faire un lien
site-title = Liens
site-label = L’adresse du site Hotseat où mènent vos liens
site-none = Sans site, Partager donne un code.
site-change = Choisir le site
error-not-an-address = Ce n’est pas l’adresse d’un site. En voici un exemple : https://games.example/hotseat/

link-open = Ouvrir un lien
link-label = Collez un lien ou un code Hotseat
link-yes = Ouvrir
link-keep = Garder
link-namesakes-title = Qui est qui
link-namesakes =
    { $count ->
        [one] Quelqu’un de ce nom a déjà joué ici. La partie comptera dans ses statistiques, sauf s’il s’agit d’une autre personne.
       *[other] Des joueurs portant ces noms ont déjà joué ici. La partie comptera dans leurs statistiques, sauf s’il s’agit d’autres personnes.
    }
link-same = La même personne
link-stranger = Quelqu’un d’autre
link-here-already = Cette partie était déjà là
link-parted = Elle a pris un autre chemin ici : l’historique garde les deux versions.
link-further-on = Elle est plus avancée ici que dans le lien, et continue de là.
link-actions = Que faire de cette partie
link-try =
    { $game ->
        [arena] Essayer cette carte
       *[other] Essayer ces dés
    }
link-try-text = La partie repart de zéro, avec les mêmes tirages pour chacun. Elle ne compte pas pour les records.
link-try-seat = Remplacer { $name }
link-not-a-link = Ce n’est ni un lien ni un code Hotseat.
link-broken = Lien tronqué ou modifié. Redemandez-le.
link-too-large = Le lien est trop gros pour une partie.
link-newer-version = Le lien vient d’une version plus récente de Hotseat. Mettez celle-ci à jour pour l’ouvrir.
link-not-a-game = Le lien ne contient pas de partie.
