in vec4 blendedColour;

out vec4 colour;

void main()
{
    colour = blendedColour;
}
