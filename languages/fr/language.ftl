language-name = Français
language-card = no-joker
language-nsis = French

outside-kind = Jeux de dés et de plateau
outside-summary = Cochon, Arène et Yams, à plusieurs sur un même écran
outside-description = Trois jeux à partager sur un même écran : le jeu du cochon, qui se joue avec un dé, un duel sur une carte semée de murs et d’armes, et le Yams. Chaque coup est enregistré et peut être annulé, le tout sans réseau.
outside-keywords = dés;cochon;arène;yams;yahtzee;multijoueur;
outside-play-pig = Jouer au Cochon
outside-play-arena = Jouer à l’Arène
outside-play-yahtzee = Jouer au Yams
outside-record = Partie Hotseat
outside-needs-script = Hotseat a besoin de JavaScript. Activez-le pour ce site.
outside-not-loaded = Impossible de charger Hotseat. La première visite demande un réseau. Vérifiez la connexion et réessayez.
outside-too-old = Ce navigateur est trop ancien pour Hotseat, ou WebAssembly y est désactivé. Il faut au moins Chrome 111, Safari 16.4 ou Firefox 121.
