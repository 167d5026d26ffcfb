from insuto.cli import main

main(prog_name="insuto")
