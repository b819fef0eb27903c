// Invented people are put together from these, the commonest first.
const list = (names: string): string[] => names.trim().split(/,\s+/);

const WOMEN = list(`
  Sarah, Emma, Hannah, Olivia, Margaret, Fatima, Grace, Laura, Susan, Helen, Zoë, Aisha, Chloé, Ruth,
  Eleanor, Mei, Rosa, Siobhán, Nadia, Bethan, Yasmin, Keira, Agnieszka, Leila, Freya, Joan, Imogen,
  Sunita, Ingrid, Ada, Claire, Rachel, Amelia, Isla, Priya, Maria, Julie, Karen, Lucy, Megan, Niamh,
  Patricia, Rebecca, Sophie, Tamsin, Ursula, Valerie, Wendy, Ximena, Abigail`);

const MEN = list(`
  David, James, John, Michael, Daniel, Mohammed, Peter, George, Thomas, Andrew, Łukasz, Émile, Hassan,
  Kwame, Rhys, Arjun, Mateo, Callum, Wei, Stephen, Idris, Noah, Alan, Tariq, Fergus, Henry, Mihai,
  Joseph, Leon, Martin, Kenji, Colin, Oliver, Paul, Richard, Samuel, Victor, William, Yusuf, Zachary,
  Barry, Craig, Dmitri, Edward, Frank, Gareth, Hugo, Ian, Nigel, Owen`);

const COMMON = list(`
  Smith, Jones, Taylor, Brown, Williams, Wilson, Johnson, Davies, Patel, Robinson, Wright, Thompson,
  Evans, Walker, White, Roberts, Green, Hall, Khan, Clarke, O'Brien, Okafor, Wójcik, Nguyen, Fernández,
  Campbell, van der Berg, Mensah, Rossi, Lloyd-Jones, Bennett, Ahmed, Fletcher, Müller, Shah, Gallagher,
  Chen, Whitaker, Popescu, Marsh, Osei, Jenkins, Sandhu, Holloway, MacLeod, Baptiste, Yilmaz, Cooper,
  Abdi, Novak, Griffiths, Tanaka, Da Silva, Murphy, Kowalski, Singh, Hughes, Edwards, Lewis, Morgan`);

const BEGINNINGS = list(`
  Ash, Black, Brad, Brook, Cald, Carl, Chad, Cran, Dal, Dun, East, Elm, Fair, Farn, Gold, Green, Hart,
  Haw, Hazel, Hol, Ink, Kings, Kirk, Lang, Lind, Mar, Mel, Mid, New, Nor, Oak, Pem, Pres, Quen, Rad,
  Red, Rush, Sand, Shel, Stan, Sut, Thorn, Town, Under, Wake, Wal, West, Whit, Win, Yard`);

const ENDINGS = list(`
  ley, ton, wood, field, ford, well, worth, by, croft, dale, den, er, ham, hurst, ing, land, man, more,
  ridge, shaw, son, stead, stone, wick, combe, bury, cott, gate, lock, thorpe`);

export const FIRST_NAMES = WOMEN.flatMap((name, index) => [
  { name, sex: 'FEMALE' },
  { name: MEN[index]!, sex: 'MALE' },
]);

export const LAST_NAMES = [
  ...COMMON,
  ...ENDINGS.flatMap((ending) => BEGINNINGS.map((beginning) => beginning + ending)),
].map((name) => ({ name }));
