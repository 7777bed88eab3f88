# Our own words for rolled characters. House rules can replace any list, for all or for one archetype.
rolling:
  first-names:
    [Abel, Ada, Agnes, Alba, Alfie, Amara, Anouk, Ansel, Arlo, Asha, Barney, Basil, Bea, Bibi, Blythe, Bruno, Calla,
     Cass, Cato, Clem, Cleo, Cosmo, Cyril, Dara, Dex, Dilys, Dot, Dov, Edie, Effie, Elio, Elsa, Emil, Enid, Esme,
     Ezra, Farah, Felix, Fern, Fitz, Flora, Freya, Gil, Greer, Gus, Hana, Hattie, Hector, Hester, Hugo, Ida, Idris,
     Imre, Ines, Iris, Ivy, Jas, Jonah, Jude, Juno, Kaia, Kit, Kofi, Lalita, Lark, Leif, Lena, Lev, Linus, Lotte, Luz,
     Mabel, Mae, Marlo, Mei, Milo, Mina, Monty, Nadia, Ned, Nell, Nico, Nina, Noor, Odette, Olive, Omar, Opal, Orla,
     Otto, Ozzie, Paz, Pearl, Petra, Pia, Pim, Priya, Quincy, Rafi, Remy, Rex, Rosa, Ruby, Rufus, Sami, Sana, Sid,
     Silas, Sol, Suki, Tam, Tess, Theo, Tilly, Tomas, Uma, Una, Vera, Vik, Viola, Wilf, Wim, Wren, Xan, Yara, Yusuf,
     Zeke, Zelda]
  last-names:
    [Abara, Adeyemi, Allsop, Applegate, Bandy, Barnacle, Bellweather, Birdsall, Bloom, Bobbin, Bodkin, Brill, Bunting,
     Button, Caddy, Candlewick, Chalk, Cheever, Clove, Cobb, Conker, Costa, Cricket, Crumb, Dabney, Damson, Dewdney,
     Dibble, Dimmock, Doyle, Drizzle, Duffy, Eccles, Eddowes, Fable, Farrago, Fennel, Fiddler, Figgis, Finch, Flitch,
     Fontaine, Furbelow, Gammon, Gannet, Garnet, Gimlet, Glossop, Goodbody, Gupta, Haddad, Halloran, Hatch, Hobnail,
     Hollyhock, Humble, Inkpen, Ito, Jellicoe, Jessop, Jinks, Juniper, Kato, Kettleby, Khan, Kipps, Kowal, Lamplight,
     Larch, Ledger, Lindqvist, Lintel, Loam, Lovage, Mallow, Marchetti, Marrow, Medlar, Mendes, Minnow, Moth, Mudge,
     Nettleby, Nightingale, Novak, Nuttall, Oddie, Okoro, Osei, Parsnip, Peabody, Pell, Pennywhistle, Pickett, Pippin,
     Plum, Quill, Quince, Radish, Rao, Reyes, Ribble, Rook, Saltmarsh, Samphire, Scuttle, Shah, Sixpence, Snell,
     Sorrel, Sprocket, Tadlock, Tansy, Teasel, Thimble, Toft, Trivet, Tuck, Tumble, Umber, Varga, Vole, Waffle, Whelk,
     Wick, Winkle, Yardley, Yun, Zimmer]
  looks:
    [Spectacles mended with thread, A scarf longer than they are, Paint in their hair, Odd boots,
     A coat that is mostly pockets, Singed eyebrows, A pencil behind each ear, Dressed all in mustard yellow,
     A hat with a live plant in it, Freckles like spilt pepper, A plaster on the chin, Hair like a dandelion clock,
     Immaculate white gloves, A jumper knitted by an enemy, Always slightly damp, Ink on every finger,
     One enormous earring, Smells of oranges, A waistcoat of many badges, Sleeves rolled to the shoulder,
     A gap-toothed grin, Cat hair from head to foot, "Three watches, all wrong", A very small bow tie,
     Plaits tied with bootlaces, Dusted with flour, A sunburnt nose, Trousers an inch too short,
     A streak of green hair, An eyepatch that changes sides, Squeaky new shoes, A cape made from a curtain,
     Rosy cheeks and a frown, Buttons done up one out, A daisy in the buttonhole, Eyebrows with a life of their own,
     Wrapped up for a blizzard, A tattoo of a teapot, Neat as a new pin, Looks just out of bed, A necklace of keys]
  manners:
    [Narrates their own actions, Offers everyone a biscuit, Whispers the unimportant parts, Takes notes on you,
     "Agrees, then does otherwise", Never uses a short word, Giggles when nervous, Corrects your grammar,
     Always about to leave, Gives everything a mark out of ten, Talks to objects, Shakes hands for too long,
     Suspects a trick in any kindness, Explains jokes, "Asks “and then what?”", Mixes up proverbs, Sulks beautifully,
     Cannot keep a secret, Tidies while talking, Loves a rule, Boasts about a cousin, Hiccups when lying,
     Calm in any disaster, Gasps at small news, Nicknames you at once, Starts in the middle of a story,
     Apologises to furniture, Argues both sides, Hums one tune all day, Treats everything as a race,
     Sighs like a bellows, Says “obviously” when lost, Is a little too honest, Paces in tight circles,
     Loses the thread, Bows to everyone, Answers after a long think]
  wants:
    [Whatever the neighbour has, First prize at the fair, "To be invited, just once", Their umbrella back,
     A spell named after them, To prove a teacher wrong, A week with nothing to do,
     The recipe that their aunt took to the grave, To find a runaway goose, A bigger shed, "An apology, in public",
     To finish a collection, To fly without falling, Someone to read their novel, "To undo a small, bad wish",
     A rival worth having, To get the deposit back, To be mayor, A map of where they have been,
     To impress their mother, The last word, To keep a lodger secret, A friend who is on time,
     To swap lives with a twin, The key to the clock tower, To pass an exam at the ninth try,
     To return something before it is missed, "A proper adventure, home by tea", To be rid of a curse on their socks,
     Credit for an invention, To know who sends the flowers, A seat by the window, To settle a bet]
