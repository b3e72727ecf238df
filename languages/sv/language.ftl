language-name = Svenska
language-card = yatzy
language-nsis = Swedish

outside-kind = Tärnings- och brädspel
outside-summary = Gris, Arena och Yatzy för flera vid samma skärm
outside-description = Tre spel för er som delar på en skärm: tärningsspelet Gris, en duell på en karta med murar och vapen, och Yatzy. Varje drag sparas och går att ångra, och inget kräver internet.
outside-keywords = tärning;tärningsspel;gris;arena;yatzy;yahtzee;sällskapsspel;
outside-play-pig = Spela Gris
outside-play-arena = Spela Arena
outside-play-yahtzee = Spela Yatzy
outside-record = Partifil från Hotseat
outside-needs-script = Hotseat behöver JavaScript. Slå på det för den här webbplatsen.
outside-not-loaded = Hotseat kunde inte läsas in. Första besöket kräver internet. Kontrollera anslutningen och försök igen.
outside-too-old = Webbläsaren är för gammal för Hotseat eller har WebAssembly avstängt. Du behöver Chrome 111, Safari 16.4, Firefox 121 eller nyare.
