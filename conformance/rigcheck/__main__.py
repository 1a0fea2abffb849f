from rigcheck.cli import main

main(prog_name="rigcheck")
