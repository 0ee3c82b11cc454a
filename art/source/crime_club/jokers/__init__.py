"""The two Jokers, each before a great disc: Justice at noon and the Masked Man at midnight."""
