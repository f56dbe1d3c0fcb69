"""What people can ask for. Each group of actions is given the services that it uses."""
