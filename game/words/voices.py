"""What each opponent says in any game. A line must fit a speech bubble, and never hints at a hand."""

from collections.abc import Mapping
from typing import TypeAlias

from game.rules.characters import Character
from game.words.language import N_

Lines: TypeAlias = Mapping[Character, tuple[str, ...]]

DEALS: Lines = {
    Character.ASHBY: (
        N_("Fall in, and stand by your cards!"),
        N_("I once dealt under fire, you know."),
        N_("Rations coming round. No grumbling!"),
    ),
    Character.PELL: (
        N_("That teapot will do another round, dears."),
        N_("Mr Pell always let me deal."),
        N_("Do we need both lamps, do you think?"),
    ),
    Character.FORTIER: (
        N_("Nothing up my sleeve but silk."),
        N_("I learned this shuffle at Monte Carlo."),
        N_("Place your bets! Forgive me: habit."),
    ),
    Character.QUILL: (
        N_("Hot off the press, everyone!"),
        N_("Has anybody seen my pencil?"),
        N_("Quick, now. I have a deadline!"),
    ),
    Character.RAO: (
        N_("To be taken one at a time, after meals."),
        N_("Seven shuffles. I have counted."),
        N_("This will not hurt. Much."),
    ),
    Character.MARSH: (
        N_("At home, I have a man who does this."),
        N_("You will take what you are given."),
        N_("Sit up, everybody. I am dealing."),
    ),
    Character.OKAFOR: (
        N_("The court is now in session."),
        N_("The pack, the whole pack, and nothing but."),
        N_("Your exhibits, my learned friends."),
    ),
    Character.CHEN: (
        N_("Do count them before leaving the counter."),
        N_("Only a loan. I shall want them back."),
        N_("The books are open."),
    ),
    Character.LINDQVIST: (N_("All hands."), N_("Casting off."), N_("Glass is falling.")),
    Character.DUVAL: (
        N_("Places, darlings! The overture!"),
        N_("Is that a draught? My throat!"),
        N_("In Milan, they applauded my shuffle."),
    ),
    Character.TIBBS: (
        N_("For what we are about to receive…"),
        N_("I do hope everyone gets something nice."),
        N_("Oh, is it my deal? I am so sorry."),
    ),
}

WINS: Lines = {
    Character.ASHBY: (
        N_("A famous victory! It will go in my memoirs."),
        N_("All according to plan. Somebody’s plan."),
    ),
    Character.PELL: (
        N_("Look after the pennies, I always say."),
        N_("How nice! I shall have a whole biscuit."),
    ),
    Character.FORTIER: (
        N_("Champagne for all! Who can lend me the price?"),
        N_("Fortune has always liked my waistcoat."),
    ),
    Character.QUILL: (N_("Hold the front page!"), N_("May I interview myself?")),
    Character.RAO: (N_("The operation was a success."), N_("I am elated. This is how it looks.")),
    Character.MARSH: (N_("The natural order is restored."), N_("You may congratulate me in turn.")),
    Character.OKAFOR: (N_("I rest my case. Dinner is on me!"), N_("A just verdict, and I waive my costs.")),
    Character.CHEN: (
        N_("A satisfactory year for the shareholders."),
        N_("Luck? I prefer to call it interest."),
    ),
    Character.LINDQVIST: (N_("Harbour."), N_("Good voyage. Rum?")),
    Character.DUVAL: (N_("No flowers, please! Well, only roses."), N_("An encore? If you insist, darlings!")),
    Character.TIBBS: (
        N_("Oh dear, have I won? I did not mean to."),
        N_("So the meek do inherit. Fancy that."),
    ),
}

LOSES: Lines = {
    Character.ASHBY: (
        N_("Not a defeat. A strategic withdrawal!"),
        N_("Outflanked, by thunder! Well fought."),
    ),
    Character.PELL: (
        N_("Never mind. It cost nothing to play."),
        N_("Nicely done, dear. Have a peppermint. Half."),
    ),
    Character.FORTIER: (N_("Ruined again! Double or quits?"), N_("One loses, but one loses beautifully.")),
    Character.QUILL: (
        N_("What a story! How do you spell your name?"),
        N_("Scooped! Just wait for the next edition."),
    ),
    Character.RAO: (
        N_("I shall conduct the post-mortem myself."),
        N_("Interesting. We must repeat the experiment."),
    ),
    Character.MARSH: (N_("I have decided to let you win."), N_("Well played. Do not make a habit of it.")),
    Character.OKAFOR: (
        N_("Splendidly argued! I shall appeal, of course."),
        N_("I bow to the jury, bless them."),
    ),
    Character.CHEN: (N_("I shall write it off against tax."), N_("Impressive. Have you considered banking?")),
    Character.LINDQVIST: (N_("Sunk. Fairly."), N_("Well sailed.")),
    Character.DUVAL: (
        N_("I die in the last act. It is my speciality."),
        N_("Upstaged! And so charmingly, too."),
    ),
    Character.TIBBS: (
        N_("What a relief. I dread making speeches."),
        N_("And the last shall be first. Some day."),
    ),
}
